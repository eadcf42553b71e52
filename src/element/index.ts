/** Defines `<demine-board>`, unless there is no DOM, as on a server, or another copy of this script has done so. */
import { ATTRIBUTES, Embed } from './embed.js';

if (globalThis.customElements && !customElements.get('demine-board')) {
  customElements.define(
    'demine-board',
    class extends HTMLElement {
      static readonly observedAttributes = ATTRIBUTES;
      readonly #embed = new Embed(this);

      connectedCallback(): void {
        this.#embed.connect();
      }

      disconnectedCallback(): void {
        this.#embed.disconnect();
      }

      attributeChangedCallback(): void {
        this.#embed.requestUpdate();
      }
    },
  );
}
