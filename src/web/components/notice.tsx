/** Messages that a screen reader announces at once. */
import type { ComponentChildren, JSX, RenderableProps } from 'preact';
import { useApp, useFirstScreenMessages } from '../app/context.js';
import { IconButton } from './buttons.js';

/** Shows nothing while it has no text. */
export function ErrorAlert({ children }: { children: ComponentChildren }): JSX.Element | null {
  return children ? (
    <p class="error" role="alert">
      {children}
    </p>
  ) : null;
}

export function Notice({ onDismiss, children }: RenderableProps<{ onDismiss(): void }>): JSX.Element {
  return (
    <div class="notice">
      <p role="alert">{children}</p>
      <IconButton class="plain" icon="close" label={useFirstScreenMessages().dismiss} onClick={onDismiss} />
    </div>
  );
}

/** Shows `app.notice`. */
export function AppNotice(): JSX.Element | null {
  const { notice } = useApp();
  return notice.value ? <Notice onDismiss={() => (notice.value = null)}>{notice.value}</Notice> : null;
}
