/** An add-on that draws the coach's marks and the odds on a canvas over a board, and adds them to the cells' labels. */
import type { PageMark } from '../../coach/explanation/page.js';
import { BEYOND_EDGE, COVERED, canOpen, FLAG, isClue, SEEN_MINE } from '../../engine/cell.js';
import type { BoardView } from '../board.js';
import type { BoardScene } from '../display.js';
import { resetCanvas } from '../drawing/painter.js';
import type { Palette } from '../drawing/palette.js';
import { CellPen } from './cell-pen.js';
import { colourOfMark, colourOfRisk, colourOfWinChance, DOUBT, INK, OUTLINE } from './mark-colours.js';

/** In CSS pixels. A smaller cell shows its risk by colour alone. */
export const SMALLEST_CELL_WITH_FIGURES = 13;

/** A mark of more cells than this is background to the page, and the camera does not go to it. */
const MAX_REVEALED_CELLS = 40;

export interface Annotations {
  readonly marks?: readonly PageMark[];
  /** Each cell's chance of being a mine, or NaN where that is not known. */
  readonly risks?: Float64Array | null;
  /** Each cell's chance to win if it is guessed, or NaN. These take the place of the risks of undecided cells. */
  readonly winChances?: Float64Array;
  /** Keeps the cells around a proof from being faded, for a player who has yet to read them. */
  readonly unfaded?: boolean;
  /** Cells that may have been misread from a picture. */
  readonly doubtful?: readonly number[];
}

export interface OverlayLabels {
  mark(kind: PageMark['kind']): string;
  /** A risk as a whole percentage, such as `25%`. */
  risk(risk: number): string;
  /** What a screen reader is told of a cell's chance to win. */
  winChance(chance: number): string;
  doubtful(): string;
}

export interface Overlay {
  /** Replaces what is shown, and brings new marks into view. */
  show(annotations: Annotations): void;
}

/** Whether a marked cell has a symbol that must stay in sight, so that the mark's letter goes in a badge. */
function needsBadge({ kind }: PageMark, look: number): boolean {
  return kind.startsWith('supposed') || !(canOpen(look) || look === BEYOND_EDGE);
}

function drawMark(pen: CellPen, mark: PageMark, look: number, palette: Palette): void {
  const { kind } = mark;
  if (kind === 'clue') pen.outline(OUTLINE);
  else if (kind === 'pattern') {
    // An outline alone is hard to see on a covered cell.
    if (look === COVERED) pen.fill('#ffffffaa');
    pen.outline(OUTLINE, { dashed: true });
  } else if (kind === 'group' || kind === 'safe' || kind === 'mine') {
    if (needsBadge(mark, look)) pen.outline(isClue(look) ? OUTLINE : colourOfMark(mark));
    else {
      pen.fill(colourOfMark(mark));
      pen.text(mark.letter, 66);
    }
  } else {
    const supposed = kind.startsWith('supposed');
    if (kind.endsWith('safe')) {
      pen.tile(COVERED);
      pen.tick(palette.mark);
    } else if (canOpen(look) || look === BEYOND_EDGE || supposed) pen.tile(SEEN_MINE);
    if (supposed) pen.outline(palette.mark, { dashed: true });
  }
}

export function addOverlay(board: BoardView, labels: OverlayLabels): Overlay {
  const canvas = document.createElement('canvas');
  canvas.className = 'marks';
  canvas.hidden = true;
  let marks: readonly PageMark[] = [];
  let markByCell = new Map<number, PageMark>();
  let risks: Float64Array | null = null;
  let winChances: Float64Array | undefined;
  let bestWinChance = 0;
  let unfaded = false;
  let doubtful = new Set<number>();

  /** The risk to show on a cell. An open cell shows none, and nor does a flag that is certainly right. */
  const riskOn = (cell: number, look: number): number | undefined => {
    const risk = risks?.[cell];
    if (Number.isNaN(risk) || (winChances && risk !== 1)) return undefined;
    return canOpen(look) || (look === FLAG && risk !== 1) ? risk : undefined;
  };

  const winChanceOn = (cell: number): number => winChances?.[cell] ?? Number.NaN;

  const coachNoteOn = (cell: number, look: number): string => {
    const mark = markByCell.get(cell);
    if (mark) return `${labels.mark(mark.kind)} ${mark.letter}`.trim();
    if (winChanceOn(cell) > 0) return labels.winChance(winChanceOn(cell));
    const risk = riskOn(cell, look);
    return risk === undefined ? '' : labels.risk(risk);
  };

  const noteOn = (cell: number, look: number): string =>
    [coachNoteOn(cell, look), doubtful.has(cell) ? labels.doubtful() : ''].filter(Boolean).join(', ');

  const drawPercentage = (pen: CellPen, share: number, { cellSize }: BoardScene['camera']): void => {
    if (cellSize >= SMALLEST_CELL_WITH_FIGURES)
      pen.text(labels.risk(share).replace('%', ''), cellSize < 30 ? 54 : 44);
  };

  const drawWinChance = (pen: CellPen, chance: number, { camera }: BoardScene): void => {
    pen.fill(colourOfWinChance(chance / bestWinChance));
    drawPercentage(pen, chance, camera);
  };

  const drawRisk = (pen: CellPen, cell: number, { camera, lookOf }: BoardScene): void => {
    const look = lookOf(cell);
    const risk = riskOn(cell, look);
    if (risk === undefined) return;
    if (risk === 1) pen.tile(SEEN_MINE);
    else if (look === FLAG) pen.outline(colourOfRisk(risk), { dashed: risk > 0 });
    else {
      pen.fill(colourOfRisk(risk));
      if (risk === 0) pen.tick(INK);
      else drawPercentage(pen, risk, camera);
    }
  };

  const draw = (scene: BoardScene): void => {
    const { camera, tiles, lookOf } = scene;
    canvas.hidden = marks.length === 0 && !risks && !winChances && doubtful.size === 0;
    if (canvas.hidden) return;
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    resetCanvas(context, camera);
    const pen = new CellPen(context, tiles);

    // A proof is easier to find, and to read, with the rest of the board faded.
    const showsProof = !unfaded && marks.some(({ kind }) => kind === 'clue');
    camera.forEachInView((cell, x, y) => {
      const mark = markByCell.get(cell);
      pen.moveTo(x, y);
      if (mark) drawMark(pen, mark, lookOf(cell), tiles.palette);
      else if (showsProof) pen.fade();
      else if (winChanceOn(cell) > 0) drawWinChance(pen, winChanceOn(cell), scene);
      else drawRisk(pen, cell, scene);
      if (doubtful.has(cell)) pen.outline(DOUBT, { dashed: true });
    });
    // Badges reach into the next cell, so they are drawn last.
    camera.forEachInView((cell, x, y) => {
      const mark = markByCell.get(cell);
      if (!mark?.letter || !needsBadge(mark, lookOf(cell))) return;
      pen.moveTo(x, y);
      pen.badge(mark.letter, colourOfMark(mark), mark.kind === 'clue' ? '#ffffff' : INK);
    });
  };

  const update = board.attach({ element: canvas, draw, noteOn });

  return {
    show({
      marks: newMarks = [],
      risks: newRisks = null,
      winChances: newWinChances,
      unfaded: newUnfaded = false,
      doubtful: doubts = [],
    }) {
      const sameMarks = newMarks === marks || newMarks.length + marks.length === 0;
      const sameDoubts = doubts.length === doubtful.size && doubts.every((cell) => doubtful.has(cell));
      const sameFigures = newRisks === risks && newWinChances === winChances;
      if (sameMarks && sameDoubts && sameFigures && newUnfaded === unfaded) return;
      doubtful = new Set(doubts);
      marks = newMarks;
      risks = newRisks;
      winChances = newWinChances;
      bestWinChance = winChances?.reduce((best, chance) => Math.max(best, chance || 0), 0) ?? 0;
      unfaded = newUnfaded;
      if (!sameMarks) {
        const before = markByCell;
        markByCell = new Map(marks.flatMap((mark) => mark.cells.map((cell) => [cell, mark])));
        const subjects = marks.filter(
          ({ kind, cells }) => cells.length <= MAX_REVEALED_CELLS && !kind.startsWith('known'),
        );
        // Marks that merely remain, while the player works through them, must not move the board.
        const isNew = ({ kind, cells }: PageMark): boolean =>
          cells.some((cell) => before.get(cell)?.kind !== kind);
        if (subjects.some(isNew)) board.reveal(subjects.flatMap(({ cells }) => cells));
      }
      update();
    },
  };
}
