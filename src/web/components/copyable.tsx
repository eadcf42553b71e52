import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useMessages } from '../app/messages.js';

interface Props {
  label: string;
  text: string;
  note?: string;
  /** For a secret: it is copied only by its own button, or by hand, and this is then called. */
  onCopy?: () => void;
}

/** Copies text when it appears. A page served over plain HTTP has no clipboard, so the text is shown as well. */
export function Copyable({ label, text, note = '', onCopy }: Props): JSX.Element {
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
        {onCopy && navigator.clipboard && (
          <button type="button" onClick={copy}>
            {t.copy}
          </button>
        )}
      </div>
      <small role="status">
        {copied.value && t.copied} {note}
      </small>
    </div>
  );
}
