/** Binds a board to the current game: the board's input goes to the game, and each move is drawn on the board. */
import { computed } from '@preact/signals';
import type { BoardView } from '../../../../board/board.js';
import type { BoardBox, BoardConfig } from '../../../../board/config.js';
import { COVERED, canOpen } from '../../../../engine/cell.js';
import type { Session } from '../../../../play/game/session.js';
import { watch } from '../../../../play/signals.js';
import type { EventEffect } from '../../../../replay/playback.js';
import type { App } from '../../../app/context.js';
import { recallCamera, rememberCamera } from '../../../components/board/camera-memory.js';
import { type BoardContent, mountBoard } from '../../../components/board/mount-board.js';
import { keyName } from '../../../components/key-names.js';
import { afterFrame } from '../../../platform/after-frame.js';

/** The part of the board's config that any input can change. */
function moveStateOf({ controller, touchedCell }: App): Partial<BoardConfig> {
  const { game, playback, rewound } = controller.session;
  const finger = touchedCell.peek();
  return {
    pressed: finger === null ? playback.mouse.pressed() : [finger],
    fatal: rewound ? undefined : game.exploded[0],
    busy: typeof controller.dealing === 'number',
    panOnly: game.over,
  };
}

/** The part of the board's config whose every change has the whole board drawn again. */
function pictureOf(app: App): BoardContent {
  const { session, hidden } = app.controller;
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
    cameraPosition: recallCamera('play', session.game.board),
  };
}

function showEffect(app: App, board: BoardView, { move, changed }: EventEffect): void {
  board.set(moveStateOf(app));
  if (changed.length === 0) return;
  const { game } = app.controller.session;
  const animates = move !== null && !app.reducedMotion.peek();
  board.redraw(changed, { ripple: animates && game.status === 'playing' });
  board.reveal(game.exploded.slice(0, 1));
  if (animates && game.status === 'lost') board.explode(game.exploded[0]);
  if (animates && game.status === 'won') afterFrame(board.celebrate);
}

/** A hold acts before the finger lifts only if it just marks the cell, because nothing else can be taken back. */
function markAtOnce({ controller, sendInput, tapFlags }: App, cell: number): (() => void) | undefined {
  const { session } = controller;
  const { game } = session;
  const before = game.looks[cell];
  if (tapFlags.peek() || !session.isMarkReversible(cell)) return undefined;
  const mark = (): void => sendInput({ kind: 'mark', cell });
  mark();
  return () => {
    // With question marks, it takes two more marks to come round.
    for (let marks = 0; marks < 2 && game.looks[cell] !== before; marks++) mark();
  };
}

function inputsOf(app: App): Partial<BoardConfig> {
  const { controller, sendInput, tapFlags, touchedCell } = app;
  return {
    onMouse(input) {
      for (const one of tapFlags.peek() ? controller.session.playback.mouse.flagging(input) : [input])
        sendInput(one);
    },
    onMove: (move) => sendInput(move.kind === 'open' ? controller.session.moveAt(move.cell) : move),
    onTap: (cell) => sendInput(controller.session.moveAt(cell, tapFlags.peek() ? 'mark' : 'open')),
    onHoldStart: (cell) => markAtOnce(app, cell),
    onHold: (cell) => sendInput(controller.session.moveAt(cell, tapFlags.peek() ? 'open' : 'mark')),
    onTouch: (cell) => {
      touchedCell.value = cell !== null && canOpen(controller.session.game.looks[cell]) ? cell : null;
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
export function mountGameBoard(app: App, element: HTMLElement, signal: AbortSignal): BoardView {
  const { controller } = app;
  const picture = computed(() => pictureOf(app));
  const onLayout = (box: BoardBox): void => placeBesideBoard(element, box);
  const board = mountBoard(app, element, { ...picture.peek(), ...inputsOf(app), onLayout }, signal);

  let shown: Session | undefined;
  const showPicture = (content: BoardContent): void => {
    board.set({ ...content, ...moveStateOf(app) });
    const { session } = controller;
    if (session === shown) return;
    shown = session;
    board.refit();
    board.reveal(session.game.exploded.slice(0, 1));
    if (session.safeStart === null) return;
    board.moveCursor(session.safeStart);
    board.reveal([session.safeStart]);
  };
  const showMoveState = (): void => board.set(moveStateOf(app));
  const stops = [
    picture.subscribe(showPicture),
    app.touchedCell.subscribe(showMoveState),
    watch(() => controller.dealing, showMoveState),
    // The first move takes the mark off the safe start, even if it is made elsewhere.
    watch(
      () => controller.session.safeStart,
      () => {
        const { start } = controller.session.recording;
        if (start !== null) board.redraw([start]);
      },
    ),
    controller.onInput((effect) => showEffect(app, board, effect)),
  ];
  for (const stop of stops) signal.addEventListener('abort', stop);

  rememberCamera('play', board, signal);
  return board;
}
