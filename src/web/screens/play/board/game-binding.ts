/** Binds a board to a game: the board's input goes to the game, and each move is drawn on the board. */
import { computed, type Signal } from '@preact/signals';
import type { BoardView } from '../../../../board/board.js';
import type { BoardBox, BoardConfig } from '../../../../board/config.js';
import { COVERED, canOpen } from '../../../../engine/cell.js';
import type { PlayedGame } from '../../../../play/game/controller.js';
import type { Session } from '../../../../play/game/session.js';
import { watch } from '../../../../play/signals.js';
import type { EventEffect } from '../../../../replay/playback.js';
import type { GameInput } from '../../../../replay/recording.js';
import type { App } from '../../../app/context.js';
import { recallCamera, rememberCamera } from '../../../components/board/camera-memory.js';
import { type BoardContent, mountBoard } from '../../../components/board/mount-board.js';
import { keyName } from '../../../components/key-names.js';
import { afterFrame } from '../../../platform/after-frame.js';

/** The game that a board shows: the ordinary one, or a contest's. */
interface BoundGame {
  readonly played: PlayedGame;
  /** Whether a tap or a left click flags. */
  readonly tapFlags: Signal<boolean>;
  /** The zoom and the pan are kept under this key. */
  readonly cameraKey: string;
}

/** The part of the board's config that any input can change. */
function moveStateOf({ touchedCell }: App, { played }: BoundGame): Partial<BoardConfig> {
  const { game, playback, rewound } = played.session;
  const finger = touchedCell.peek();
  return {
    pressed: finger === null ? playback.mouse.pressed() : [finger],
    fatal: rewound ? undefined : game.exploded[0],
    busy: typeof played.dealing === 'number',
    panOnly: game.over,
  };
}

/** The part of the board's config whose every change has the whole board drawn again. */
function pictureOf(app: App, { played, cameraKey }: BoundGame): BoardContent {
  const { session, hidden } = played;
  const { keys, dimFinished } = app.settings.value;
  const t = app.messages.value;
  // Reading these two makes the picture depend on them, as they change what `session.look` returns for any cell.
  void [session.revealed, session.rewound];
  return {
    size: session.game.board,
    lookOf: (cell) => (hidden ? COVERED : session.look(cell)),
    isDimmed: dimFinished ? (cell) => session.game.isFinished(cell) : undefined,
    inert: hidden,
    description: t.keyGuide(keyName(keys.open[0], t), keyName(keys.mark[0], t)),
    cameraPosition: recallCamera(cameraKey, session.game.board),
  };
}

function showEffect(
  app: App,
  bound: BoundGame,
  board: BoardView,
  { move, changed, minesHit }: EventEffect,
): void {
  board.set(moveStateOf(app, bound));
  if (changed.length === 0) return;
  const { game } = bound.played.session;
  const animates = move !== null && !app.reducedMotion.peek();
  board.redraw(changed, { ripple: animates && game.status === 'playing' });
  board.reveal(game.exploded.slice(0, 1));
  if (animates && game.status === 'lost') board.explode(game.exploded[0]);
  if (animates && minesHit) board.explode(minesHit[0]);
  if (animates && game.status === 'won') afterFrame(board.celebrate);
}

/** A hold acts before the finger lifts only if it just marks the cell, because nothing else can be taken back. */
function markAtOnce(app: App, { played, tapFlags }: BoundGame, cell: number): (() => void) | undefined {
  const { session } = played;
  const { game } = session;
  const before = game.looks[cell];
  if (tapFlags.peek() || !session.isMarkReversible(cell)) return undefined;
  const mark = (): void => app.sendInput({ kind: 'mark', cell }, played);
  mark();
  return () => {
    // With question marks, it takes two more marks to come round.
    for (let marks = 0; marks < 2 && game.looks[cell] !== before; marks++) mark();
  };
}

function inputsOf(app: App, bound: BoundGame): Partial<BoardConfig> {
  const { played, tapFlags } = bound;
  const sendInput = (input: GameInput): void => app.sendInput(input, played);
  return {
    onMouse(input) {
      for (const one of tapFlags.peek() ? played.session.playback.mouse.flagging(input) : [input])
        sendInput(one);
    },
    onMove: (move) => sendInput(move.kind === 'open' ? played.session.moveAt(move.cell) : move),
    onTap: (cell) => sendInput(played.session.moveAt(cell, tapFlags.peek() ? 'mark' : 'open')),
    onHoldStart: (cell) => markAtOnce(app, bound, cell),
    onHold: (cell) => sendInput(played.session.moveAt(cell, tapFlags.peek() ? 'open' : 'mark')),
    onTouch: (cell) => {
      app.touchedCell.value = cell !== null && canOpen(played.session.game.looks[cell]) ? cell : null;
    },
  };
}

/** On a large screen, the panel and the counters stay close to the board: see `layout.css`. */
function placeBesideBoard(element: HTMLElement, { width, spaceBeside, spaceBelow }: BoardBox): void {
  const styleOf = (selector: string): CSSStyleDeclaration | undefined =>
    element.parentElement?.querySelector<HTMLElement>(selector)?.style;
  styleOf('.info-panel')?.setProperty('--board-width', `${width}px`);
  styleOf('.info-panel')?.setProperty('--board-gap', `${spaceBelow}px`);
  styleOf('.game-counters')?.setProperty('--board-gap', `${spaceBeside}px`);
}

/** Creates the game's board in `element`, and keeps the two bound until the signal aborts. */
export function mountGameBoard(
  app: App,
  bound: BoundGame,
  element: HTMLElement,
  signal: AbortSignal,
): BoardView {
  const { played } = bound;
  const picture = computed(() => pictureOf(app, bound));
  const onLayout = (box: BoardBox): void => placeBesideBoard(element, box);
  const board = mountBoard(app, element, { ...picture.peek(), ...inputsOf(app, bound), onLayout }, signal);

  let shown: Session | undefined;
  const showPicture = (content: BoardContent): void => {
    board.set({ ...content, ...moveStateOf(app, bound) });
    const { session } = played;
    if (session === shown) return;
    // A contest's board takes the place of its covered stand-in, on which the player may have zoomed in.
    const replacesStandIn = shown?.recording.contest && !shown.recording.layout && session.recording.layout;
    shown = session;
    if (replacesStandIn) return;
    board.refit();
    board.reveal(session.game.exploded.slice(0, 1));
    if (session.safeStart === null) return;
    board.moveCursor(session.safeStart);
    board.reveal([session.safeStart]);
  };
  const showMoveState = (): void => board.set(moveStateOf(app, bound));
  const stops = [
    picture.subscribe(showPicture),
    app.touchedCell.subscribe(showMoveState),
    watch(() => played.dealing, showMoveState),
    // The first move takes the mark off the safe start, even if it is made elsewhere.
    watch(
      () => played.session.safeStart,
      () => {
        const { start } = played.session.recording;
        if (start !== null) board.redraw([start]);
      },
    ),
    played.onInput((effect) => showEffect(app, bound, board, effect)),
  ];
  for (const stop of stops) signal.addEventListener('abort', stop);

  rememberCamera(bound.cameraKey, board, signal);
  return board;
}
