/** One `<demine-board>`: it keeps its shadow root in step with its attributes and its page, while it is in a document. */
import { type BoardView, createBoard } from '../board/board.js';
import type { BoardConfig } from '../board/config.js';
import { adoptStyles } from '../board/elements.js';
import { NARROW_MARGIN } from '../board/viewport.js';
import { DemineError } from '../engine/errors/error.js';
import { wordReason } from '../engine/errors/reason.js';
import { ELEMENT_ERROR_TRANSLATIONS, ELEMENT_MESSAGES } from '../i18n/catalogues/element.js';
import type { Language } from '../i18n/language.js';
import { boardLabels } from '../i18n/sentences/board.js';
import { readContent, type Source } from './content.js';
import { create, setText } from './dom.js';
import styles from './element.css?inline';
import { GameView } from './game-view.js';
import { languageOf, sourceOf, themeOf, watchPage } from './host-page.js';
import { PositionView } from './position-view.js';
import type { View } from './view.js';

export const ATTRIBUTES = ['rows', 'link', 'mines', 'start', 'odds', 'proof', 'theme'];

/** In CSS pixels. A cell is smaller only where the page has no room. */
const CELL_SIZE = 32;
const HOLD_MS = 300;

const LABELS = { en: boardLabels(ELEMENT_MESSAGES.en), zh: boardLabels(ELEMENT_MESSAGES.zh) };

function openView(host: HTMLElement, source: Source): View | DemineError {
  try {
    const content = readContent(source);
    return content.kind === 'board' ? new GameView(host, content) : new PositionView(host, content);
  } catch (error) {
    if (error instanceof DemineError) return error;
    throw error;
  }
}

export class Embed {
  readonly #host: HTMLElement;
  readonly #shadow: ShadowRoot;
  readonly #card = create('div', { className: 'card' });
  readonly #refusal = create('p', { className: 'refusal', role: 'alert' });
  #shown: { source: Source; view: View | DemineError } | null = null;
  #connection: AbortController | null = null;
  #mounted: { board: BoardView; lifetime: AbortController } | null = null;
  #updateIsDue = false;

  constructor(host: HTMLElement) {
    this.#host = host;
    this.#shadow = host.attachShadow({ mode: 'open' });
    this.#shadow.append(this.#card);
    // A key that the board has used must not also be the page's, which might turn a slide with it.
    this.#card.addEventListener('keydown', (event) => {
      if (event.defaultPrevented) event.stopPropagation();
    });
  }

  connect(): void {
    adoptStyles(this.#shadow, styles);
    this.#connection?.abort();
    this.#connection = new AbortController();
    watchPage(this.#shadow, () => this.requestUpdate(), this.#connection.signal);
    this.requestUpdate();
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#unmount();
  }

  /** Attributes that a script sets one after another are read together. */
  requestUpdate(): void {
    if (this.#updateIsDue) return;
    this.#updateIsDue = true;
    queueMicrotask(() => {
      this.#updateIsDue = false;
      if (this.#host.isConnected) this.#update();
    });
  }

  #update(): void {
    const [language, theme] = [languageOf(this.#host), themeOf(this.#host)];
    const view = this.#currentView();
    this.#card.lang = ELEMENT_MESSAGES[language].locale;
    this.#card.dataset.theme = theme;
    if (view instanceof DemineError) {
      this.#showRefusal(view, language);
      return;
    }
    const look = { theme, labels: LABELS[language] };
    if (this.#mounted) this.#mounted.board.set(look);
    else this.#mount(view, look);
    view.update(language);
  }

  /** A new source starts afresh, and nothing else does. */
  #currentView(): View | DemineError {
    const source = sourceOf(this.#host);
    const shown = this.#shown;
    const names = Object.keys(source) as (keyof Source)[];
    if (shown && names.every((name) => source[name] === shown.source[name])) return shown.view;
    this.#unmount();
    this.#shown = { source, view: openView(this.#host, source) };
    return this.#shown.view;
  }

  #showRefusal({ reason }: DemineError, language: Language): void {
    const cause = wordReason(reason, ELEMENT_ERROR_TRANSLATIONS[language]);
    setText(this.#refusal, ELEMENT_MESSAGES[language].cannotShow(cause));
    if (this.#refusal.parentNode) return;
    this.#card.style.cssText = '';
    this.#card.replaceChildren(this.#refusal);
  }

  #mount(view: View, look: Pick<BoardConfig, 'theme' | 'labels'>): void {
    const config = view.config();
    const { width, height } = config.size;
    const area = create('div');
    this.#card.style.cssText =
      `--columns: ${width}; --rows: ${height}; --cell: ${CELL_SIZE}px; ` +
      `--least-cell: ${view.leastCellSize}px; --margin: ${NARROW_MARGIN}px`;
    this.#card.replaceChildren(create('div', { className: 'stage' }, area), view.panel);
    const board = createBoard(area, {
      ...look,
      ...config,
      inline: true,
      // The text around a board may name its rows and columns.
      neverTurned: true,
      maxCellSize: CELL_SIZE,
      cameraPosition: { zoom: view.leastCellSize, x: width / 2, y: height / 2 },
      holdTime: HOLD_MS,
    });
    this.#mounted = { board, lifetime: new AbortController() };
    view.attach(board, this.#mounted.lifetime.signal);
  }

  #unmount(): void {
    this.#mounted?.lifetime.abort();
    this.#mounted?.board.destroy();
    this.#mounted = null;
  }
}
