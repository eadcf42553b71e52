/** A text field with a button. What is typed stays in the field, and goes nowhere until it is confirmed. */
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { hasCode } from '../../../engine/errors/error.js';
import { MAX_NAME_LENGTH, parseName } from '../../../play/settings/name.js';
import { useMessages } from '../../app/messages.js';
import { noteKeyCopied } from '../../platform/copied-key.js';
import { Button } from '../buttons.js';
import { InView } from '../in-view.js';
import { ErrorAlert } from '../notice.js';
import './name.css';

interface Action {
  readonly label: string;
  /** A name has been tidied and checked by now. */
  run(text: string): void;
}

interface NameFieldProps {
  readonly label: string;
  readonly initial: string;
  /** The field takes a player's key in place of a name. */
  readonly isKey?: boolean;
  readonly note: ComponentChildren;
  /** What the button and Enter do. */
  readonly action: Action;
  readonly otherAction?: Action;
  readonly working?: boolean;
  readonly error?: string;
  onEdit(): void;
  /** Links that go under the field. */
  readonly children?: ComponentChildren;
}

export function NameField(props: NameFieldProps): JSX.Element {
  const { label, isKey, action, otherAction, working } = props;
  const t = useMessages();
  const noteId = useId();
  const typed = useSignal(props.initial);
  const tooLong = useSignal(false);
  // Nothing that was typed is carried between a name and a key, or past a sign-out.
  useLayoutEffect(() => {
    typed.value = props.initial;
    tooLong.value = false;
  }, [isKey, props.initial]);
  const confirm = ({ run }: Action): void => {
    if (working) return;
    try {
      run(isKey ? typed.value : parseName(typed.value));
    } catch (error) {
      if (!hasCode(error, 'invalid-name')) throw error;
      tooLong.value = true;
    }
  };
  const error = tooLong.value ? t.nameTooLong(MAX_NAME_LENGTH) : props.error;
  return (
    <form
      class="name-form"
      onSubmit={(event) => {
        event.preventDefault();
        confirm(action);
      }}
    >
      <p class="note" id={noteId}>
        {props.note}
      </p>
      <div class="name-field">
        <input
          type="text"
          aria-label={label}
          aria-describedby={noteId}
          aria-invalid={Boolean(error)}
          placeholder={label}
          autocomplete="off"
          autocapitalize={isKey ? 'off' : 'words'}
          enterkeyhint="done"
          spellcheck={false}
          value={typed.value}
          onFocus={(event) => typed.value === props.initial && event.currentTarget.select()}
          onPaste={isKey ? noteKeyCopied : undefined}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
            tooLong.value = false;
            props.onEdit();
          }}
        />
        <Button type="submit" class="primary" label={action.label} aria-disabled={working} />
      </div>
      {error && (
        <InView>
          <ErrorAlert>{error}</ErrorAlert>
        </InView>
      )}
      {otherAction && <Button label={otherAction.label} onClick={() => confirm(otherAction)} />}
      <p class="name-links">{props.children}</p>
    </form>
  );
}
