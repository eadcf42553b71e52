/** Builds the element's controls. Text only ever goes in as text, since it may quote the page's input. */

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function createButton(onclick: () => void): HTMLButtonElement {
  return create('button', { type: 'button', onclick });
}

/** Leaves the same text in place, so that a live region does not read it out again. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
