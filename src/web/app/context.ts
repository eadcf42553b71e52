/** What every component can reach through `useApp`: the play layer, and the state of the page itself. */
import type { ReadonlySignal, Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Theme } from '../../board/drawing/palette.js';
import type { FirstScreenMessages } from '../../i18n/catalogues/web-first-screen.js';
import type { Language } from '../../i18n/language.js';
import type { Coach } from '../../play/coaching/coach.js';
import type { PlayedGame } from '../../play/game/controller.js';
import type { HallAccount } from '../../play/hall/account.js';
import type { Player } from '../../play/player.js';
import type { GameInput } from '../../replay/recording.js';
import type { Router } from './router.js';

export interface App extends Player {
  readonly router: Router<App>;
  readonly language: ReadonlySignal<Language>;
  readonly messages: ReadonlySignal<FirstScreenMessages>;
  readonly theme: ReadonlySignal<Theme>;
  readonly reducedMotion: ReadonlySignal<boolean>;
  /** The name of the open screen, for the page's title. */
  readonly screenTitle: Signal<string | null>;
  /** A message about something outside the game, which is shown until it is dismissed. */
  readonly notice: Signal<string | null>;
  /** Whether the device is a touch screen, or a board has been touched. */
  readonly usesTouch: Signal<boolean>;
  /** Whether a tap or a left click flags, and a hold opens. */
  readonly tapFlags: Signal<boolean>;
  /** The cell under a finger. The mouse's pressed cells are part of the recording instead. */
  readonly touchedCell: Signal<number | null>;
  /** Null until `loadCoach` has loaded it. */
  readonly coach: ReadonlySignal<Coach | null>;
  /** The player's account in the shared hall of fame. Null until `loadHallAccount` has loaded it. */
  readonly hallAccount: Signal<HallAccount | null>;
  /** Sends input from a board to its game, by default the controller's. The board is painted first, and components render after that frame. */
  sendInput(input: GameInput, game?: PlayedGame): void;
  /** Calls `use` once the code has been fetched. If that fails, a notice says so until the next try. */
  whenLoaded<Code>(code: Promise<Code>, use: (code: Code) => void): void;
  reportLoadFailure(): void;
  clearLoadFailure(): void;
  /** Loads the coach, unless it is loaded already, and passes it to `use`. */
  loadCoach(use?: (coach: Coach) => void): void;
}

export const AppContext = createContext<App>(undefined as never);

export function useApp(): App {
  return useContext(AppContext);
}

/** For the play screen's components, which must not make the first screen wait for all the other messages. */
export function useFirstScreenMessages(): FirstScreenMessages {
  return useApp().messages.value;
}
