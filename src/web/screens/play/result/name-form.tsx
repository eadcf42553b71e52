/** The offer to put a name on a best time. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { hasCode } from '../../../../engine/error.js';
import type { Outcome } from '../../../../play/game/outcome.js';
import { MAX_NAME_LENGTH } from '../../../../play/settings/name.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { ErrorAlert } from '../../../components/notice.js';
import '../../../components/name-form.css';

export function NameForm({ outcome, onAnswer }: { outcome: Outcome; onAnswer: () => void }): JSX.Element {
  const { settings, usesTouch } = useApp();
  const t = useMessages();
  const name = useSignal(settings.value.name);
  const tooLong = useSignal(false);
  const field = useRef<HTMLInputElement>(null);
  // The focus keeps a typed name from the game's keys. On a phone it would raise a keyboard over the board.
  useEffect(() => {
    if (usesTouch.peek()) return;
    field.current?.focus();
    field.current?.select();
  }, []);
  const submit = (answer: () => void): void => {
    try {
      answer();
      tooLong.value = false;
      if (!outcome.offersName) onAnswer();
    } catch (error) {
      if (!hasCode(error, 'invalid-name')) throw error;
      tooLong.value = true;
    }
  };
  return (
    <form
      class="name-form"
      onSubmit={(event) => {
        event.preventDefault();
        submit(() => outcome.acceptWithName(name.value));
      }}
    >
      <input
        type="text"
        ref={field}
        aria-label={t.yourName}
        placeholder={t.yourName}
        autocomplete="nickname"
        enterkeyhint="done"
        aria-invalid={tooLong.value}
        value={name.value}
        onInput={(event) => {
          name.value = event.currentTarget.value;
          submit(() => outcome.draftName(name.value));
        }}
      />
      <button type="submit">{t.save}</button>
      <Button class="plain" label={t.decline} onClick={() => submit(() => outcome.decline())} />
      <ErrorAlert>{tooLong.value && t.nameTooLong(MAX_NAME_LENGTH)}</ErrorAlert>
    </form>
  );
}
