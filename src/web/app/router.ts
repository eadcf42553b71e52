/**
 * A hash router. Each screen that is opened gets an entry in the browser's history, and the entry holds the screen's
 * props. So a reload, Back and Forward all come back to the same screen, with the same replay in it.
 */
import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { watch } from '../../play/signals.js';
import { entropy } from '../platform/entropy.js';
import { tabGeneration } from '../platform/tab-state.js';

/** The address of the play screen. The address bar shows no hash for it. */
export const PLAY = '#/';

const urlOf = (address: string): string => (address === PLAY ? location.pathname + location.search : address);

const PARAMETER = /:(\w+)/g;

/** The address's parameters by name, or null if the hash is not of this address. */
function parametersOf(address: string, hash: string): object | null {
  const found = new RegExp(`^${address.replace(PARAMETER, '(?<$1>[^/]+)')}/?$`).exec(hash);
  return found && { ...found.groups };
}

function hashOf(address: string, props: object = {}): string {
  return address.replace(PARAMETER, (_, name) => encodeURIComponent((props as Record<string, string>)[name]));
}

/** The next thing to try for an address that no screen has: it may lack its first slash, or have a mistyped end. */
function nearestHash(hash: string): string {
  if (!hash.startsWith(PLAY)) return PLAY + hash.slice(1);
  return hash.replace(/\/[^/]*$/, '').replace(/^#$/, PLAY);
}

interface ScreenRoute {
  /** A part such as `:id` stands for any text, which the screen gets as the prop of that name. */
  readonly address: string;
  /** For a screen that cannot do without its props: where to go if they are missing. */
  readonly withoutProps?: string;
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

/** The `history.state` of an entry. */
interface Entry {
  /** Differs for each entry, so that a second replay keeps no state of the first. */
  readonly key: string;
  /** Whether Back would leave the game's page. */
  readonly isFirst: boolean;
  /** The `tabGeneration` in which the props were stored. */
  readonly generation: number;
  readonly props?: object;
}

interface OpenScreen extends Entry {
  readonly address: string;
  readonly Screen: ComponentType;
}

interface LoadFailureReporter {
  reportLoadFailure(): void;
  clearLoadFailure(): void;
}

export class Router<Context extends LoadFailureReporter> {
  readonly #screens: readonly ScreenRoute[];
  readonly #links: readonly LinkRoute<Context>[];
  readonly #current = signal<OpenScreen | null>(null);
  #context!: Context;
  /** The entry that the browser is at. Its screen may still be loading. */
  #entry: Entry | null = null;

  constructor(routes: readonly Route<Context>[]) {
    this.#screens = routes.filter((route) => 'address' in route);
    this.#links = routes.filter((route) => 'link' in route);
  }

  /** The screen that is shown. It stays until the code of the next one has loaded. */
  get current(): OpenScreen | null {
    return this.#current.value;
  }

  /** Opens a screen. Its props must be plain data. */
  open<Address extends keyof ScreenArguments>(address: Address, ...[props]: ScreenArguments[Address]): void {
    if (!props && address === (location.hash || PLAY)) return;
    this.#go(address, props, 'pushState');
  }

  /** Opens a screen in place of the current one, to which Back then no longer leads. */
  replace<Address extends keyof ScreenArguments>(
    address: Address,
    ...[props]: ScreenArguments[Address]
  ): void {
    this.#go(address, props, 'replaceState');
  }

  /** Goes to the previous screen, or to the game if there is none. */
  back(): void {
    if (this.#entry?.isFirst) this.#go(PLAY, undefined, 'replaceState');
    else history.back();
  }

  /** Follows the page's address, now and whenever the player changes it. */
  start(context: Context): void {
    this.#context = context;
    this.#followAddress();
    addEventListener('popstate', () => this.#followAddress());
    // A sign-out in another tab must also close the replay that this one is showing.
    watch(
      () => tabGeneration.value,
      () => this.#entry?.props && this.#followAddress(),
    );
  }

  #followAddress(): void {
    const { hash } = location;
    const link = this.#links.find((route) => route.link.test(hash));
    if (link) return void this.#followLink(link, hash);
    // An address that was typed has no entry of ours yet.
    const entry: Entry | null = history.state?.key ? history.state : null;
    const props = entry?.generation === tabGeneration.peek() ? entry.props : undefined;
    this.#show(hash, { ...(entry ?? this.#newEntry(this.#entry === null)), props }, 'replaceState');
  }

  /** The current screen stays, with its state, unless the link leads to another. */
  async #followLink({ load }: LinkRoute<Context>, hash: string): Promise<void> {
    if (this.#entry) {
      // The browser has added an entry for the link. It is emptied, so that Forward does not follow the link again.
      history.replaceState(null, '', urlOf(PLAY));
      history.back();
      await new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
    } else this.#go(PLAY, undefined, 'replaceState');
    load().then(
      (follow) => follow(this.#context, hash),
      () => this.#context.reportLoadFailure(),
    );
  }

  #newEntry(isFirst: boolean): Entry {
    return { key: entropy(), isFirst, generation: tabGeneration.peek() };
  }

  #go(address: string, props: object | undefined, write: 'pushState' | 'replaceState'): void {
    const isFirst = write === 'replaceState' && (this.#entry?.isFirst ?? true);
    this.#show(hashOf(address, props), { ...this.#newEntry(isFirst), props }, write);
  }

  async #show(hash: string, entry: Entry, write: 'pushState' | 'replaceState'): Promise<void> {
    const route = this.#screens.find(({ address }) => parametersOf(address, hash));
    if (!route) return this.#show(nearestHash(hash), entry, write);
    const { address, withoutProps, load } = route;
    if (withoutProps && !entry.props) return this.#show(withoutProps, entry, write);

    this.#entry = entry;
    const props = { ...entry.props, ...parametersOf(address, hash) };
    const url = urlOf(address.includes(':') ? hash : address);
    try {
      history[write](entry, '', url);
    } catch {
      // Browsers limit the size of an entry. The screen still opens, but a reload will not find its props.
      history[write]({ ...entry, props: undefined }, '', url);
    }

    // After a screen fails to load, the router returns to the current address, and the notice must stay.
    if (this.current && this.current.address !== address) this.#context.clearLoadFailure();
    const code = await load().catch(() => null);
    if (this.#entry !== entry) return;
    if (code) this.#current.value = { ...entry, props, address, Screen: code.default as ComponentType };
    else {
      this.#context.reportLoadFailure();
      this.back();
    }
  }
}
