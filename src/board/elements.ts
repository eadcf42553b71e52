/** Builds a board's elements, and gives its style sheet to the document or shadow root that holds them. */
import styles from './board.css?inline';

const sheets = new Map<string, CSSStyleSheet>();

let boardCount = 0;

/** Uses a constructed sheet, because a content security policy can forbid `<style>` elements. */
export function adoptStyles(owner: DocumentOrShadowRoot, css: string): void {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  if (!owner.adoptedStyleSheets.includes(sheet)) owner.adoptedStyleSheets.push(sheet);
}

export function appendDiv(parent: HTMLElement, className: string): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement('div'), { className }));
}

export class BoardElements {
  readonly root = Object.assign(document.createElement('div'), { className: 'demine-board' });
  /** The viewport, which takes the pointer and holds everything that moves with the camera. */
  readonly surface = appendDiv(this.root, 'surface');
  readonly frame = appendDiv(this.surface, 'frame');
  readonly canvas = this.surface.appendChild(document.createElement('canvas'));
  readonly halo = appendDiv(this.surface, 'halo');
  readonly grid = appendDiv(this.surface, 'grid');
  readonly thumbAcross = appendDiv(this.root, 'thumb across');
  readonly thumbDown = appendDiv(this.root, 'thumb down');
  readonly description = this.root.appendChild(document.createElement('p'));

  constructor(parent: HTMLElement) {
    adoptStyles(ownerOf(parent), styles);
    setAttributes(this.description, { id: `demine-board-description-${++boardCount}`, hidden: '' });
    parent.append(this.root);
  }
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
