/**
 * A hash router for screens that open over the game. The browser's history holds the game's entry and, while a
 * screen is open, one entry above it. So one Back always closes the screen, and never leaves the page.
 */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { AllWebMessages } from '../../i18n/catalogues/web-all.js';

export type MenuTab = keyof AllWebMessages['tabs'];

interface ScreenRoute {
  readonly address: string;
  /** Shows the screen inside the menu, under this tab. */
  readonly tab?: MenuTab;
  /** The screen shows data that its address does not hold, so a reload or Forward leads to the game instead. */
  readonly needsData?: boolean;
  readonly load: () => Promise<{ default: (props: never) => JSX.Element }>;
}

/** A link is acted on once and taken out of the address, so that a reload does not start its game over. */
interface LinkRoute<Context> {
  readonly link: RegExp;
  readonly load: () => Promise<(context: Context, hash: string) => unknown>;
}

export type Route<Context> = ScreenRoute | LinkRoute<Context>;

/** Derives `ScreenArguments` from the rows of the route table. */
export type ScreenArgumentsOf<Row> = {
  [Screen in Extract<Row, ScreenRoute> as Screen['address']]: Parameters<
    Awaited<ReturnType<Screen['load']>>['default']
  >;
};

/** For each address, the arguments of its screen's component. routes.ts fills it in. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be extended from another file
export interface ScreenArguments {}

interface OpenScreen extends ScreenRoute {
  readonly props?: object;
  /** Differs for each opening, so that a second replay keeps no state of the first. */
  readonly key: symbol;
}

/** The router needs only this much of the app. It passes the whole app on to the code of a link. */
interface CodeLoader {
  whenLoaded<Code>(code: Promise<Code>, use: (code: Code) => void): void;
}

/** The `history.state` of a screen's entry. The game's entry has none. */
const SCREEN_ENTRY = 'screen';

function removeHash(): void {
  history.replaceState(null, '', location.pathname + location.search);
}

export class Router<Context extends CodeLoader> {
  readonly screens: readonly ScreenRoute[];

  readonly #links: readonly LinkRoute<Context>[];
  readonly #current = signal<OpenScreen | null>(null);
  /** `history.back` takes a moment, and any entry that is written meanwhile would be the one that it leaves. */
  #goingBack = false;

  constructor(routes: readonly Route<Context>[]) {
    this.screens = routes.filter((route) => 'address' in route);
    this.#links = routes.filter((route) => 'link' in route);
  }

  /** The screen that is open over the game, if any. */
  get current(): OpenScreen | null {
    return this.#current.value;
  }

  /** Opens a screen, in place of the one that is open. */
  open<Address extends keyof ScreenArguments>(address: Address, ...[props]: ScreenArguments[Address]): void {
    this.show(this.screens.find((route) => route.address === address) as ScreenRoute, props);
  }

  /** Does the same as `open`, for one of `screens`. */
  show(route: ScreenRoute, props?: object): void {
    this.#current.value = { ...route, props, key: Symbol() };
    this.#updateHistory();
  }

  close(): void {
    this.#current.value = null;
    this.#updateHistory();
  }

  /** Follows the page's address, now and whenever the player changes it. */
  start(context: Context): void {
    const { hash } = location;
    // The entry that the page was opened with becomes the game's, so that a screen has one to go back to.
    if (history.state !== SCREEN_ENTRY) removeHash();
    this.#follow(context, hash);

    addEventListener('popstate', () => {
      const { hash } = location;
      const wasTyped = hash !== '' && history.state !== SCREEN_ENTRY;
      if (wasTyped && !this.#current.peek() && this.#screenAt(hash)) {
        // The browser has added an entry above the game's for the typed address, and it becomes the screen's.
        history.replaceState(SCREEN_ENTRY, '', hash);
        this.#follow(context, hash);
      } else if (wasTyped) {
        // For a link, or over an open screen, the entry that the browser has added is one too many.
        removeHash();
        this.#goBack();
        this.#follow(context, hash);
      } else if (this.#goingBack) {
        // The router's own step back has ended, and a screen may have been opened meanwhile.
        this.#goingBack = false;
        this.#updateHistory();
      } else this.#follow(context, hash);
    });
  }

  #screenAt(hash: string): ScreenRoute | undefined {
    return this.screens.find((route) => route.address === hash && !route.needsData);
  }

  #follow(context: Context, hash: string): void {
    const link = this.#links.find((route) => route.link.test(hash));
    const screen = this.#screenAt(hash);
    if (link) context.whenLoaded(link.load(), (followLink) => followLink(context, hash));
    else if (screen) this.show(screen);
    else this.close();
  }

  /** Adds, replaces or leaves the screen's entry, to match what is open. */
  #updateHistory(): void {
    if (this.#goingBack) return;
    const address = this.#current.peek()?.address;
    const hasEntry = history.state === SCREEN_ENTRY;
    if (address && hasEntry) history.replaceState(SCREEN_ENTRY, '', address);
    else if (address) history.pushState(SCREEN_ENTRY, '', address);
    else if (hasEntry) this.#goBack();
  }

  #goBack(): void {
    this.#goingBack = true;
    history.back();
  }
}
