/** The form for the chosen board's 3BV range. What is typed is kept only once it is confirmed. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { makeRange } from '../../../../engine/three-bv-range.js';
import { usualThreeBV } from '../../../../generator/usual-three-bv.js';
import { readRangeFor, withRange } from '../../../../play/settings/range-text.js';
import { variantOf } from '../../../../play/settings/settings.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { ErrorAlert } from '../../../components/notice.js';

export function RangeForm({ onDone }: { onDone(): void }): JSX.Element {
  const { settings } = useApp();
  const t = useMessages();
  const { board, threeBVRange } = variantOf(settings.value);
  const usual = makeRange(usualThreeBV(board));
  const text = useSignal(threeBVRange ? makeRange(threeBVRange) : '');
  const error = useSignal<string | undefined>(undefined);
  const keep = (typed: string): void => {
    const { range, problem } = readRangeFor(board, typed, t.range);
    error.value = problem;
    if (range === undefined) return;
    settings.update('threeBVRanges', (ranges) => withRange(ranges, board, range));
    onDone();
  };
  return (
    <form
      class="stack range-form"
      onSubmit={(event) => {
        event.preventDefault();
        keep(text.value);
      }}
    >
      <label for="range">{t.range.onBoard(t.boardName(board))}</label>
      <div class="actions">
        <input
          id="range"
          type="text"
          autocomplete="off"
          enterkeyhint="done"
          placeholder={t.range.example(usual)}
          value={text.value}
          aria-invalid={Boolean(error.value)}
          aria-describedby="range-note"
          onInput={(event) => {
            text.value = event.currentTarget.value;
            error.value = undefined;
          }}
        />
        <Button type="submit" class="primary" label={t.range.set} />
        {threeBVRange && <Button label={t.range.remove} onClick={() => keep('')} />}
      </div>
      <div id="range-note">
        {error.value ? <ErrorAlert>{error.value}</ErrorAlert> : <p class="note">{t.range.about(usual)}</p>}
      </div>
    </form>
  );
}
