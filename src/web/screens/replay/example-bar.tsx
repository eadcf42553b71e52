/** Says what the replay is an example of, and steps to the other examples, which are in other games. */
import type { JSX } from 'preact';
import { useApp } from '../../app/context.js';
import { type Examples, showExample } from '../../app/open-file.js';
import { IconButton } from '../../components/buttons.js';
import { useInsightMessages } from '../../components/records/time-split.js';

export function ExampleBar({ examples }: { examples: Examples }): JSX.Element {
  const app = useApp();
  const t = useInsightMessages();
  const { subject, moments, at } = examples;
  const { ms } = moments[at];
  const stepButton = (by: 1 | -1): JSX.Element => (
    <IconButton
      class="plain"
      icon={by < 0 ? 'left' : 'right'}
      label={by < 0 ? t.examples.previous : t.examples.next}
      disabled={!moments[at + by]}
      onClick={() => showExample(app, { ...examples, at: at + by })}
    />
  );
  return (
    <div class="example-bar">
      <p>
        <b>{subject}</b> <small>{t.examples.place(at + 1, moments.length)}</small>
        {ms !== undefined && <small class="took">{t.examples.took(t.seconds(ms))}</small>}
      </p>
      {stepButton(-1)}
      {stepButton(1)}
    </div>
  );
}
