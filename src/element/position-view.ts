/** A position, with the buttons that ask for its odds and its proof. The coach is loaded when either is first on. */
import type { BoardView } from '../board/board.js';
import { LEVELS } from '../engine/board.js';
import { BEYOND_EDGE, looksOf, SEEN_MINE } from '../engine/cell.js';
import { ELEMENT_MESSAGES } from '../i18n/catalogues/element.js';
import type { Language } from '../i18n/language.js';
import { DEFAULT_KEYS } from '../play/settings/keys.js';
import { Margin, type PositionWithFlags } from '../solver/cut-edges.js';
import type { Answer } from './coach/answer.js';
import { create, createButton, setText } from './dom.js';
import { importWithRetry } from './import-with-retry.js';
import type { View } from './view.js';

const TOPICS = ['odds', 'proof'] as const;
type Topic = (typeof TOPICS)[number];

/** A position takes no moves, so their keys stay the page's. */
const KEYS = { ...DEFAULT_KEYS, open: [], mark: [], chord: [] };

const loadCoach = importWithRetry(() => import('./coach/answer.js'));

export class PositionView implements View {
  readonly panel: HTMLElement;
  readonly leastCellSize: number;

  readonly #host: HTMLElement;
  readonly #given: PositionWithFlags;
  readonly #total = create('span', { className: 'count' });
  readonly #buttons = {
    odds: createButton(() => this.#toggle('odds')),
    proof: createButton(() => this.#toggle('proof')),
  };
  readonly #status = create('p', { role: 'status' });
  readonly #retry = createButton(() => this.#tryAgain());
  readonly #isOn = { odds: false, proof: false };
  /** The attributes when they were last read. Only a change of one overrides what the reader has chosen. */
  readonly #attributes = { odds: false, proof: false };
  #mounted: { board: BoardView; signal: AbortSignal } | null = null;
  #language: Language = 'en';
  #request: 'none' | 'waiting' | 'failed' = 'none';
  #answer: Answer | null = null;

  constructor(host: HTMLElement, { position, flags }: PositionWithFlags) {
    this.#host = host;
    this.#given = { position, flags };
    // A position as wide as Expert is shown whole on a phone. A wider one is panned anyway, so it gets room for figures.
    this.leastCellSize = position.width <= LEVELS.expert.width ? 9 : 13;
    const bar = create('div', { className: 'bar' }, this.#total, this.#buttons.odds, this.#buttons.proof);
    this.panel = create('div', { className: 'panel' }, bar, this.#status, this.#retry);
  }

  config(): ReturnType<View['config']> {
    const { position, flags } = this.#given;
    const margin = new Margin(position, position.cut ?? []);
    const shown = looksOf(position.cells, flags);
    for (const cell of position.knownMines ?? []) shown[cell] = SEEN_MINE;
    const looks = margin.around(shown, BEYOND_EDGE);
    return { size: margin.size, lookOf: (cell) => looks[cell], keys: KEYS, panOnly: true };
  }

  attach(board: BoardView, signal: AbortSignal): void {
    this.#mounted = { board, signal };
    this.#request = 'none';
  }

  update(language: Language): void {
    this.#language = language;
    for (const topic of TOPICS) {
      const isSet = this.#host.hasAttribute(topic);
      if (isSet !== this.#attributes[topic]) this.#isOn[topic] = this.#attributes[topic] = isSet;
    }
    this.#render();
  }

  #toggle(topic: Topic): void {
    this.#isOn[topic] = !this.#isOn[topic];
    // Most pages of a proof fade the board, and would hide the odds that were just asked for.
    if (topic === 'odds' && this.#isOn.odds) this.#isOn.proof = false;
    if (this.#request === 'failed') this.#request = 'none';
    this.#render();
  }

  #tryAgain(): void {
    // The button is about to be hidden, and would take the focus with it.
    this.#buttons[this.#isOn.proof ? 'proof' : 'odds'].focus();
    this.#request = 'none';
    this.#render();
  }

  async #ask(signal: AbortSignal): Promise<void> {
    this.#request = 'waiting';
    const answer = await loadCoach().then(
      ({ findAnswer }) => findAnswer(this.#given, signal),
      () => null,
    );
    if (signal.aborted) return;
    this.#answer = answer;
    this.#request = answer ? 'none' : 'failed';
    // The buttons go above the text, so that they stay under the finger while its length changes.
    if (answer) this.#status.before(answer.element);
    this.#render();
  }

  #render(): void {
    if (!this.#mounted) return;
    const { board, signal } = this.#mounted;
    const t = ELEMENT_MESSAGES[this.#language];
    const { mines } = this.#given.position;
    const isWanted = this.#isOn.odds || this.#isOn.proof;
    if (isWanted && !this.#answer && this.#request === 'none') void this.#ask(signal);

    setText(this.#total, mines === null ? '' : t.mineTotal(mines));
    for (const topic of TOPICS) {
      setText(this.#buttons[topic], t[topic]);
      this.#buttons[topic].ariaPressed = String(this.#isOn[topic]);
    }
    const request = isWanted ? this.#request : 'none';
    setText(this.#retry, t.tryAgain);
    this.#retry.hidden = request !== 'failed';
    if (this.#answer)
      this.#answer.show({ board, status: this.#status, language: this.#language, ...this.#isOn });
    else setText(this.#status, { none: '', waiting: t.loading, failed: t.coachFailed }[request]);
  }
}
