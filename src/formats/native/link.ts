/** A board or a replay as an address's fragment, which holds all of it. docs/data.md describes it. */
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { Layout } from '../../engine/layout.js';
import type { HouseRules } from '../../engine/rules.js';
import type { OpenedBoard, OpenedReplay } from '../opened.js';
import { MAX_NAME_IN_FILE } from '../replays/player-name.js';
import { Packer, Unpacker } from './link-bytes.js';
import { LINK_CHORDINGS, packEvents, unpackEvents } from './link-events.js';
import { makeLinkText, parseLinkText, unreadableLink } from './link-text.js';
import { Moment, StoredBoard, StoredRules } from './schema.js';
import { toStorable } from './storable.js';

export { isLink } from './link-text.js';

// Links hold places in these lists, so they may only grow at the end.
const MODES = [undefined, 'no-guess', 'modern', 'classic'] as const;
const GRADES = [undefined, 'single', 'pair', 'deep'] as const;
const SWITCHES = ['cascade', 'lastFlag', 'flagWin', 'flagLimit', 'noFlood'] as const;
const ORIGINS = ['dealt', 'retried', 'seeded', 'imported', 'shared', 'daily', 'server'] as const;
const TRAITS = ['dateIsLocal', 'dealtElsewhere'] as const;

export type SharedBoard = Omit<OpenedBoard, 'format'>;
export type SharedReplay = Omit<OpenedReplay, 'format' | 'version'>;

type BoardFacts = Omit<SharedBoard, 'kind'>;

function checked<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const { success, output } = v.safeParse(schema, data);
  return success ? output : unreadableLink();
}

function packBoard(packer: Packer, { board, layout, start, mode, grade, rules = {} }: BoardFacts): void {
  packer.number(board.width);
  packer.number(board.height);
  packer.number(start === null ? 0 : start + 1);
  packer.word(MODES, mode);
  packer.word(GRADES, grade);
  packer.number(rules.spread ?? 0);
  packer.number(SWITCHES.reduce((bits, rule, at) => (rules[rule] ? bits | (1 << at) : bits), 0));
  const bitmap = new Uint8Array(Math.ceil(layout.length / 8));
  for (let cell = 0; cell < layout.length; cell++) bitmap[cell >> 3] |= layout[cell] << (7 - (cell & 7));
  packer.bytes(bitmap);
}

function unpackRules(unpacker: Unpacker): HouseRules {
  const spread = unpacker.number() || undefined;
  const bits = unpacker.number(2 ** SWITCHES.length - 1);
  const switches = Object.fromEntries(SWITCHES.map((rule, at) => [rule, Boolean(bits & (1 << at))]));
  return checked(StoredRules, { spread, ...switches });
}

function unpackBoard(unpacker: Unpacker): BoardFacts & { rules: HouseRules } {
  const size = checked(StoredBoard, {
    width: unpacker.number(),
    height: unpacker.number(),
    mines: 0,
  });
  const start = unpacker.number() - 1;
  const mode = unpacker.word(MODES);
  const grade = unpacker.word(GRADES);
  const rules = unpackRules(unpacker);
  const cells = size.width * size.height;
  const bitmap = unpacker.bytes(Math.ceil(cells / 8));
  const layout: Layout = new Uint8Array(cells).map((_, cell) => (bitmap[cell >> 3] >> (7 - (cell & 7))) & 1);
  const board = checked(StoredBoard, {
    ...size,
    mines: layout.reduce((sum, mine) => sum + mine),
  });
  if (start >= 0 && layout[start] !== 0) unreadableLink();
  return {
    board,
    layout,
    start: start < 0 ? null : start,
    rules,
    ...(mode && { mode }),
    ...(grade && { grade }),
  };
}

function packReplay(packer: Packer, replay: SharedReplay): void {
  const { recording, player } = replay;
  packBoard(packer, recording);
  packer.word(GRADES, recording.logic);
  packer.word(ORIGINS, recording.origin);
  packer.word([false, true], recording.questionMarks);
  packer.word(LINK_CHORDINGS, recording.chording);
  packer.number(recording.date);
  const name = strToU8(player);
  packer.number(name.length);
  packer.bytes(name);
  packEvents(packer, toStorable(recording).events);
  // Only another program's replay has these, and a link without them ends at its events.
  const traits = TRAITS.reduce((bits, trait, at) => (replay[trait] ? bits | (1 << at) : bits), 0);
  if (traits > 0) packer.number(traits);
}

function unpackReplay(unpacker: Unpacker, id: string): SharedReplay {
  const { mode = 'classic', ...facts } = unpackBoard(unpacker);
  const logic = unpacker.word(GRADES);
  const origin = unpacker.word(ORIGINS);
  const questionMarks = unpacker.word([false, true]);
  const chording = unpacker.word(LINK_CHORDINGS);
  const date = checked(Moment, unpacker.number());
  const player = strFromU8(unpacker.bytes(unpacker.number())).slice(0, MAX_NAME_IN_FILE);
  const events = unpackEvents(unpacker, facts.layout.length);
  const recording = {
    id,
    date,
    ...facts,
    mode,
    ...(logic && { logic }),
    origin,
    questionMarks,
    chording,
    events,
  };
  const bits = unpacker.ended ? 0 : unpacker.number();
  const traits = TRAITS.filter((_, at) => bits & (1 << at)).map((trait) => [trait, true]);
  return { kind: 'replay', player, recording, ...Object.fromEntries(traits) };
}

/** The fragment, without its `#`. It starts with `b1` for a board and `r1` for a replay. */
export function makeLink(what: SharedBoard | SharedReplay): string {
  const packer = new Packer();
  if (what.kind === 'board') packBoard(packer, what);
  else packReplay(packer, what);
  return makeLinkText(what.kind === 'board' ? 'b' : 'r', packer.finish());
}

/** Takes a fragment or a whole address, also as chat programs and mail leave it. */
export function parseLink(text: string): OpenedBoard | OpenedReplay {
  const { letter, bytes, checksum } = parseLinkText(text);
  const unpacker = new Unpacker(bytes);
  return letter === 'b'
    ? { kind: 'board', format: 'link', ...unpackBoard(unpacker) }
    : { ...unpackReplay(unpacker, `link-${checksum}`), format: 'link', version: '1' };
}
