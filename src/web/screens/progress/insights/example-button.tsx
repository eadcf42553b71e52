import type { JSX } from 'preact';
import type { Moment } from '../../../../coach/progress/report-types.js';
import { useApp } from '../../../app/context.js';
import { Button, IconButton } from '../../../components/buttons.js';
import { useInsightMessages } from '../../../components/records/time-split.js';

interface ExampleButtonProps {
  readonly subject: string;
  readonly moments: readonly Moment[];
  /** Shows only an icon, for a row of a table. */
  readonly compact?: boolean;
}

/** Opens the replay viewer at the first of some moves from the player's games. */
export function ExampleButton({ subject, moments, compact }: ExampleButtonProps): JSX.Element | null {
  const app = useApp();
  const t = useInsightMessages().examples;
  if (moments.length === 0) return null;
  const open = (): void =>
    app.whenLoaded(import('../../../app/open-file.js'), ({ showExample }) =>
      showExample(app, { subject, moments, at: 0 }),
    );
  const about = t.showOf(subject);
  return compact ? (
    <IconButton class="plain example" icon="play" label={about} title={t.show} onClick={open} />
  ) : (
    <Button class="example" icon="play" label={t.show} title={about} onClick={open} />
  );
}
