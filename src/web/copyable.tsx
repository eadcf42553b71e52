import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useWords } from './words.js';

/** Copies text when it appears. A page served over plain HTTP has no clipboard, so the text is shown as well. */
export function Copyable({
  label,
  text,
  note = '',
}: {
  label: string;
  text: string;
  note?: string;
}): JSX.Element {
  const t = useWords();
  const copied = useSignal(false);
  useEffect(() => {
    copied.value = false;
    navigator.clipboard?.writeText(text).then(
      () => (copied.value = true),
      () => {},
    );
  }, [text]);
  return (
    <div class="copyable">
      <input
        type="text"
        readOnly
        aria-label={label}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <small role="status">
        {copied.value && t.copied} {note}
      </small>
    </div>
  );
}
