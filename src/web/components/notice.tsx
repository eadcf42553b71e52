import type { ComponentChildren, JSX } from 'preact';
import { useFirstScreenMessages } from '../app/context.js';
import { Icon } from './icons.js';

interface Props {
  text: string;
  onDismiss: () => void;
  children?: ComponentChildren;
}

export function Notice({ text, onDismiss, children }: Props): JSX.Element {
  return (
    <div class="notice">
      <p role="alert">
        {text} {children}
      </p>
      <button
        type="button"
        class="plain square"
        aria-label={useFirstScreenMessages().dismiss}
        onClick={onDismiss}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
