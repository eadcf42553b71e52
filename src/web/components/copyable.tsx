/**
 * Copies text to the clipboard as soon as it appears. A page that is served over plain HTTP has no clipboard, so
 * the text is shown in a field as well.
 */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useMessages } from '../app/messages.js';
import { Button } from './buttons.js';

interface CopyableProps {
  label: string;
  text: string;
  note?: string;
  /** Shows the text in a box of this many rows, in place of a field of one line. */
  rows?: number;
  /** With this, the text is copied only by a button or by hand, as a secret must be. It is called when that happens. */
  onCopy?: () => void;
}

export function Copyable({ label, text, note = '', rows, onCopy }: CopyableProps): JSX.Element {
  const t = useMessages();
  const copied = useSignal(false);
  // Safari copies only straight after a press, and so refuses a text that took a moment to make.
  const refused = useSignal(false);
  const copy = (): void => {
    onCopy?.();
    navigator.clipboard?.writeText(text).then(
      () => (copied.value = true),
      () => (refused.value = true),
    );
  };
  useEffect(() => {
    copied.value = false;
    if (!onCopy) copy();
  }, [text]);
  const onFocus = ({ currentTarget }: { currentTarget: { select(): void } }): void => currentTarget.select();
  const field = { readOnly: true, 'aria-label': label, value: text, onFocus, onCopy };
  return (
    <div class="copyable">
      <div>
        {rows ? <textarea rows={rows} {...field} /> : <input type="text" {...field} />}
        {(onCopy || refused.value) && navigator.clipboard && <Button label={t.copy} onClick={copy} />}
      </div>
      <small class="muted" role="status">
        {copied.value && t.copied} {note}
      </small>
    </div>
  );
}
