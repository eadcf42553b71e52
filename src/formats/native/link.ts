/** A link, which holds a whole board, position or replay in the fragment of its address. docs/data.md describes it. */
import { strFromU8, strToU8 } from 'fflate';
import type { HouseRules } from '../../engine/rules.js';
import type { ThreeBVRange } from '../../engine/three-bv-range.js';
import type { ContestRules } from '../../replay/recording.js';
import { countMines, layoutOfBitmap } from '../boards/minefield.js';
import type { Opened, OpenedBoard, OpenedPosition, OpenedReplay } from '../opened.js';
import { MAX_NAME_IN_FILE } from '../replays/player-name.js';
import { Packer, Unpacker } from './link-bytes.js';
import { LINK_CHORDINGS, packEvents, unpackEvents } from './link-events.js';
import { packPosition, unpackPosition } from './link-position.js';
import { makeLinkText, parseLinkText, refuseUnreadableLink } from './link-text.js';
import { versionFor } from './recording.js';
import { Moment, parseOr, StoredBoard, StoredRules, StoredThreeBVRange } from './schema.js';
import { toStorable } from './storable.js';

// Links hold indexes into these lists, so they may only grow at the end.
const MODES = [undefined, 'no-guess', 'modern', 'classic'] as const;
const GRADES = [undefined, 'single', 'pair', 'deep'] as const;
const RULE_FLAGS = ['cascade', 'lastFlag', 'flagWin', 'flagLimit', 'noFlood', 'quickFlag'] as const;
const ORIGINS = ['dealt', 'retried', 'seeded', 'imported', 'shared', 'daily', 'server'] as const;
const REPLAY_FLAGS = ['dateIsLocal', 'dealtElsewhere', 'training', 'contest'] as const;

export type SharedBoard = Omit<OpenedBoard, 'format'>;
export type SharedReplay = Omit<OpenedReplay, 'format' | 'version'>;

type LinkedBoard = Omit<SharedBoard, 'kind'>;

/** Sets a bit for each of the keys that is true in `flags`, with the first key in the lowest bit. */
function bitsOf<Key extends string>(keys: readonly Key[], flags: { [key in Key]?: boolean }): number {
  return keys.reduce((bits, key, at) => (flags[key] ? bits | (1 << at) : bits), 0);
}

function flagsOfBits(keys: readonly string[], bits: number): Record<string, true> {
  return Object.fromEntries(keys.filter((_, at) => bits & (1 << at)).map((key) => [key, true]));
}

function packBoard(packer: Packer, { board, layout, start, mode, grade, rules = {} }: LinkedBoard): void {
  packer.number(board.width);
  packer.number(board.height);
  packer.number(start === null ? 0 : start + 1);
  packer.oneOf(MODES, mode);
  packer.oneOf(GRADES, grade);
  packer.number(rules.spread ?? 0);
  packer.number(bitsOf(RULE_FLAGS, rules));
  const bitmap = new Uint8Array(Math.ceil(layout.length / 8));
  for (let cell = 0; cell < layout.length; cell++) bitmap[cell >> 3] |= layout[cell] << (7 - (cell & 7));
  packer.bytes(bitmap);
}

function unpackRules(unpacker: Unpacker): HouseRules {
  const spread = unpacker.number() || undefined;
  const bits = unpacker.number(2 ** RULE_FLAGS.length - 1);
  return parseOr(StoredRules, { spread, ...flagsOfBits(RULE_FLAGS, bits) }, refuseUnreadableLink);
}

function unpackBoard(unpacker: Unpacker): LinkedBoard & { rules: HouseRules } {
  const [width, height] = [unpacker.number(), unpacker.number()];
  const size = parseOr(StoredBoard, { width, height, mines: 0 }, refuseUnreadableLink);
  const cell = unpacker.number() - 1;
  const start = cell < 0 ? null : cell;
  const mode = unpacker.oneOf(MODES);
  const grade = unpacker.oneOf(GRADES);
  const rules = unpackRules(unpacker);
  const layout = layoutOfBitmap(size, unpacker.bytes(Math.ceil((width * height) / 8)));
  const board = parseOr(StoredBoard, { ...size, mines: countMines(layout) }, refuseUnreadableLink);
  if (start !== null && layout[start] !== 0) refuseUnreadableLink();
  return { board, layout, start, rules, ...(mode && { mode }), ...(grade && { grade }) };
}

function packRange(packer: Packer, range: ThreeBVRange | undefined): void {
  for (const number of range ? [1, range.min, range.max] : [0]) packer.number(number);
}

function unpackRange(unpacker: Unpacker): ThreeBVRange | null {
  if (!unpacker.oneOf([false, true])) return null;
  const [min, max] = [unpacker.number(), unpacker.number()];
  return parseOr(StoredThreeBVRange, { min, max }, refuseUnreadableLink);
}

function packReplay(packer: Packer, replay: SharedReplay, version: number): void {
  const { recording, player } = replay;
  packBoard(packer, recording);
  if (version >= 2) packRange(packer, recording.threeBVRange);
  packer.oneOf(GRADES, recording.logic);
  packer.oneOf(ORIGINS, recording.origin);
  packer.oneOf([false, true], recording.questionMarks);
  packer.oneOf(LINK_CHORDINGS, recording.chording);
  packer.number(recording.date);
  const name = strToU8(player);
  packer.number(name.length);
  packer.bytes(name);
  packEvents(packer, toStorable(recording).events);
  // Few replays have any of these, and a link without them ends at its events.
  const { training, contest } = recording;
  const bits = bitsOf(REPLAY_FLAGS, { ...replay, training, contest: contest !== undefined });
  if (bits > 0) packer.number(bits);
  if (contest) packer.number((contest.penalty ?? -1) + 1);
}

function unpackContest(unpacker: Unpacker): ContestRules {
  const penalty = unpacker.number() - 1;
  return penalty < 0 ? {} : { penalty };
}

function unpackReplay(unpacker: Unpacker, id: string, version: number): SharedReplay {
  const { mode = 'classic', ...linked } = unpackBoard(unpacker);
  const threeBVRange = version >= 2 && unpackRange(unpacker);
  const logic = unpacker.oneOf(GRADES);
  const origin = unpacker.oneOf(ORIGINS);
  const questionMarks = unpacker.oneOf([false, true]);
  const chording = unpacker.oneOf(LINK_CHORDINGS);
  const date = parseOr(Moment, unpacker.number(), refuseUnreadableLink);
  const player = strFromU8(unpacker.bytes(unpacker.number())).slice(0, MAX_NAME_IN_FILE);
  const events = unpackEvents(unpacker, linked.layout.length);
  const setup = {
    mode,
    ...(threeBVRange && { threeBVRange }),
    ...(logic && { logic }),
    origin,
    questionMarks,
    chording,
  };
  const { training, contest, ...foreign } = flagsOfBits(REPLAY_FLAGS, unpacker.ended ? 0 : unpacker.number());
  const kind = { ...(training && { training }), ...(contest && { contest: unpackContest(unpacker) }) };
  const recording = { id, date, ...linked, ...setup, ...kind, events };
  return { kind: 'replay', player, recording, ...foreign };
}

/** Returns the fragment, without its `#`. */
export function makeLink(shared: SharedBoard | SharedReplay | Omit<OpenedPosition, 'format'>): string {
  if (shared.kind === 'position') return makeLinkText('p', packPosition(shared));
  const packer = new Packer();
  const version = versionFor(shared.kind === 'board' ? { rules: shared.rules } : shared.recording);
  if (shared.kind === 'board') packBoard(packer, shared);
  else packReplay(packer, shared, version);
  return makeLinkText(shared.kind === 'board' ? 'b' : 'r', packer.finish(), version);
}

/** Takes a fragment or a whole address, even one that a chat program or mail has wrapped or quoted. */
export function parseLink(text: string): Opened {
  const { letter, version, bytes, checksum } = parseLinkText(text);
  const unpacker = new Unpacker(bytes);
  if (letter === 'p') return { kind: 'position', format: 'link', ...unpackPosition(unpacker) };
  return letter === 'b'
    ? { kind: 'board', format: 'link', ...unpackBoard(unpacker) }
    : { ...unpackReplay(unpacker, `link-${checksum}`, version), format: 'link', version: String(version) };
}
