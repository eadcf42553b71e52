/** The library's `hint`: the coach's pages for a position, in words. */
import { type Page, type PageMark, remarkPage } from '../coach/explanation/page.js';
import { hintFrom } from '../coach/hint.js';
import { checkedSituation, type ExplainOptions } from '../coach/proof/explain.js';
import { countOpenCells, type Position } from '../engine/cell.js';
import { checkOptions, describeValue, invalidArgument } from '../engine/errors/error.js';
import { coach as en } from '../i18n/en/coach.js';
import { describePage } from '../i18n/sentences/coach.js';
import { coach as zh } from '../i18n/zh/coach.js';
import { analyse } from '../solver/solver.js';

export interface HintOptions extends ExplainOptions {
  /** `en`, the default, or `zh`. A tag such as `zh-CN` is taken too. */
  language?: string;
}

export interface HintPage {
  /** A few sentences, which call cells by the letters of the marks. */
  text: string;
  marks: readonly PageMark[];
}

export function wordedPage(page: Page, messages: typeof en): HintPage {
  return { text: describePage(page, messages), marks: page.marks };
}

function messagesIn(language: unknown = 'en'): typeof en {
  const [, name] = (typeof language === 'string' && /^(en|zh)(?:[-_]|$)/.exec(language.toLowerCase())) || [];
  if (!name) invalidArgument(`The language must be en or zh, not ${describeValue(language)}.`);
  return name === 'zh' ? zh : en;
}

/** Pages that each give away more: that there is a safe move, where to look, the proof, and the move. */
export function hint(position: Position, options: HintOptions = {}): HintPage[] {
  const messages = messagesIn(checkOptions(options).language);
  const analysis = analyse(position);
  const situation = checkedSituation(position, options);
  const covered = position.cells.length - countOpenCells(position.cells);
  const pages = covered === position.mines ? [remarkPage('cleared')] : hintFrom(situation, analysis);
  return pages.map((page) => wordedPage(page, messages));
}
