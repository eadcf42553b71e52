/** Offers the HTML that shows a board or a position in another page: this copy's `element.js`, and one tag. */
import type { JSX } from 'preact';
import { useMessages } from '../app/messages.js';
import { Copyable } from './copyable.js';

/** `fragment` is a link's, without its `#`. */
export function EmbedTag({ fragment }: { fragment: string }): JSX.Element {
  const t = useMessages().replay;
  const { origin, pathname } = new URL('element.js', location.href);
  const script = `<script type="module" src="${origin}${pathname}"></script>`;
  const tag = `<demine-board link="#${fragment}"></demine-board>`;
  return <Copyable label={t.tag} text={`${script}\n${tag}`} note={t.tagNote} rows={4} />;
}
