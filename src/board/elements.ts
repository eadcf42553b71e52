/** Builds a board's elements, and gives its style sheet to the document or shadow root that holds them. */
import styles from './board.css?inline';

const MARKUP = `
  <div class="surface">
    <div class="frame"></div>
    <canvas></canvas>
    <div class="fatal" hidden></div>
    <div class="grid" role="grid"></div>
  </div>
  <div class="thumb across"></div>
  <div class="thumb down"></div>
  <p hidden></p>`;

export interface BoardElements {
  readonly root: HTMLElement;
  /** The viewport, which takes the pointer. It holds the frame, the canvas, the halo and the grid. */
  readonly surface: HTMLElement;
  readonly frame: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly halo: HTMLElement;
  readonly grid: HTMLElement;
  readonly thumbAcross: HTMLElement;
  readonly thumbDown: HTMLElement;
  readonly description: HTMLElement;
}

/** A constructed sheet, because a content security policy can forbid `<style>` elements. */
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

let boardCount = 0;

export function createElements(parent: HTMLElement): BoardElements {
  const owner = ownerOf(parent);
  if (!owner.adoptedStyleSheets.includes(sheet)) owner.adoptedStyleSheets.push(sheet);

  const root = parent.appendChild(document.createElement('div'));
  root.className = 'demine-board';
  root.innerHTML = MARKUP;
  const find = (selector: string): HTMLElement => root.querySelector(selector) as HTMLElement;
  find('p').id = `demine-board-description-${++boardCount}`;
  return {
    root,
    surface: find('.surface'),
    frame: find('.frame'),
    canvas: find('canvas') as HTMLCanvasElement,
    halo: find('.fatal'),
    grid: find('.grid'),
    thumbAcross: find('.across'),
    thumbDown: find('.down'),
    description: find('p'),
  };
}

/** The document or shadow root that holds the element. */
export function ownerOf(element: Element): DocumentOrShadowRoot {
  return element.getRootNode() as Document | ShadowRoot;
}

/** A value of null removes its attribute. */
export function setAttributes(element: Element, attributes: Record<string, string | number | null>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}
