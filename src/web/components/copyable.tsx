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
  /** Marks the text as a secret, which is copied only by a button or by hand. It is called when that happens. */
  onCopy?: () => void;
}

export function Copyable({ label, text, note = '', onCopy }: CopyableProps): JSX.Element {
  const t = useMessages();
  const copied = useSignal(false);
  const copy = (): void => {
    onCopy?.();
    navigator.clipboard?.writeText(text).then(
      () => (copied.value = true),
      () => {},
    );
  };
  useEffect(() => {
    copied.value = false;
    if (!onCopy) copy();
  }, [text]);
  return (
    <div class="copyable">
      <div>
        <input
          type="text"
          readOnly
          aria-label={label}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
          onCopy={onCopy}
        />
        {onCopy && navigator.clipboard && <Button label={t.copy} onClick={copy} />}
      </div>
      <small class="muted" role="status">
        {copied.value && t.copied} {note}
      </small>
    </div>
  );
}
