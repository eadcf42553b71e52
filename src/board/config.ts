/** What a board is told: the cells to show, its theme, words and keys, and the callbacks that report input. */
import type { Size } from '../engine/board.js';
import type { MoveKind } from '../engine/game.js';
import type { Region } from '../engine/region.js';
import type { Move, PointerInput } from '../replay/recording.js';
import type { CameraPosition, Place } from './camera.js';
import type { Theme } from './drawing/palette.js';

export type BoardAction = MoveKind | 'up' | 'down' | 'left' | 'right' | 'zoomIn' | 'zoomOut';

/** The words that a screen reader hears. */
interface BoardLabels {
  readonly board: string;
  /** `note` is what an add-on shows on the cell, or is empty. */
  cell(place: Place, look: number, note: string): string;
}

/** How the board lies in its element. Lengths are in CSS pixels. */
export interface BoardBox {
  /** Whether the board is shown a quarter turn clockwise. */
  readonly turned: boolean;
  readonly cellSize: number;
  readonly zoomed: boolean;
  /** Whether all of it can be in view at this size. */
  readonly fits: boolean;
  /** The part of the board that is in view, in cells as they are shown. Its edges may cut through cells. */
  readonly inView: Region;
  readonly width: number;
  readonly spaceBeside: number;
  readonly spaceBelow: number;
}

export interface BoardConfig {
  readonly size: Size;
  /** Returns a cell's look, as `engine/cell.ts` defines it. A new function is a new picture, and is drawn in full. */
  readonly lookOf: (cell: number) => number;
  /** Tells whether a clue is drawn faintly. The answer may depend on the cell's neighbours. */
  readonly isDimmed?: (cell: number) => boolean;
  /** The covered cells that look pressed down. */
  readonly pressed?: readonly number[];
  /** The mine that ended the game, which gets a halo. */
  readonly fatal?: number;
  readonly theme: Theme;
  /** The largest that a cell is drawn until the player zooms, in CSS pixels. */
  readonly maxCellSize: number;
  /** Keeps a wide board from being turned on an upright screen. */
  readonly neverTurned?: boolean;
  /**
   * For a board among the text of a page. Scrolling up and down, by wheel or one finger, is left to the page, and the
   * board is fitted again whenever its element changes size.
   */
  readonly inline?: boolean;
  /** Where the camera starts whenever `size` changes. By default it is on the middle of the board. */
  readonly cameraPosition?: CameraPosition;

  readonly labels: BoardLabels;
  /** Instructions that a screen reader gives on entering the board. */
  readonly description?: string;
  /** Tells a screen reader that the cells are about to change. */
  readonly busy?: boolean;
  /** Fades the board, which then takes neither the focus nor the pointer. */
  readonly inert?: boolean;
  /**
   * For a board that takes no moves. Fingers only pan and zoom. Unless it is zoomed, it slides or shrinks when a
   * panel would cut it, where any other board stays in place.
   */
  readonly panOnly?: boolean;
  /** The keys of each action, as `keyOf` names them. The board leaves alone the keys of any further actions. */
  readonly keys: Readonly<Record<BoardAction, readonly string[]>>;
  /** How long a finger must rest on a cell to hold it, in milliseconds. */
  readonly holdTime: number;

  /** Gets every press, release and move of the mouse. `let-go` means that the held buttons were lost. */
  readonly onMouse?: (input: PointerInput | { readonly kind: 'let-go' }) => void;
  /** For an editor, in place of `onMouse`: a mouse button was pressed on the cell, or dragged into it. */
  readonly onPaint?: (cell: number, button: 'left' | 'right') => void;
  /** A finger tapped the cell, or a screen reader clicked it. */
  readonly onTap?: (cell: number) => void;
  /**
   * A finger has rested on the cell for `holdTime`. To act at once, return a function that takes the action back if
   * the finger turns out to have begun a pinch. Otherwise `onHold` follows.
   */
  readonly onHoldStart?: (cell: number) => (() => void) | undefined;
  /** A finger that held the cell was lifted, with no movement and no second finger. */
  readonly onHold?: (cell: number) => void;
  /** Gets the cell under a finger that may yet tap or hold, and then null. */
  readonly onTouch?: (cell: number | null) => void;
  /** The key for a move was pressed at `move.cell`, which is under the mouse or else under the cursor. */
  readonly onMove?: (move: Move) => void;
  /** Gets each key that is typed on a cell, ahead of `keys`. Returns true if it used the key. */
  readonly onType?: (key: string, cell: number) => boolean;
  /** The board took a press of the mouse or a finger, and so kept the browser from moving the focus. */
  readonly onPointerDown?: () => void;
  /** Called in each frame in which the board may have moved or changed its size. */
  readonly onLayout?: (box: BoardBox) => void;
}
