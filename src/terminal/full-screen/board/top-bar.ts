/** The line above a game's board. */
import { FLAG } from '../../../engine/cell.js';
import type { PlayedGame } from '../../../play/game/controller.js';
import { glyphOf } from '../../board/glyphs.js';
import type { Printer } from '../../output/printer.js';
import { STYLES, widthOf } from '../../output/text.js';
import type { Frame } from '../tty/frame.js';
import { style256 } from './tiles.js';

export const SMILEY_WIDTH = 4;
const SMILEY_STYLES = { 0: STYLES.reverse, 16: '30;103', 256: style256(16, 220) };

function smileyOf({ session, hidden }: PlayedGame): string {
  if (hidden) return ' :| ';
  if (session.game.over) return session.game.status === 'won' ? ' B) ' : ' X( ';
  return session.aiming ? ' :O ' : ' :) ';
}

/** Draws the mine counter, the smiley and the clock. Returns the smiley's first column. */
export function drawTopBar(frame: Frame, y: number, played: PlayedGame, { display, t }: Printer): number {
  const x = (frame.width - SMILEY_WIDTH) >> 1;
  const { game, time } = played.session;
  const mines = `${display.ascii ? t.fields.mines : glyphOf(FLAG, display)} ${game.minesLeft}`;
  const clock = game.over ? t.time(time) : t.wholeSeconds(Math.floor(time / 1000));
  frame.write(x - 2 - widthOf(mines), y, mines, STYLES.bold);
  frame.write(x, y, smileyOf(played), SMILEY_STYLES[display.colours]);
  frame.write(x + SMILEY_WIDTH + 2, y, clock, STYLES.bold);
  return x;
}
