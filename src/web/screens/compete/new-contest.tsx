/** The form that makes a contest. Its defaults suit a class: three Beginner boards in twenty minutes, after a lobby. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { LEVEL_NAMES } from '../../../engine/board.js';
import { describeRequestError } from '../../../i18n/sentences/shared-hall.js';
import type { HallAccount } from '../../../play/hall/account.js';
import type { RequestError } from '../../../protocol/client.js';
import { CONTEST_LIMITS, type NewContest } from '../../../protocol/contests.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Button } from '../../components/buttons.js';
import { type Control, Select } from '../../components/form-controls.js';
import { useHallRequest } from '../../components/hall-requests.js';
import { InView } from '../../components/in-view.js';
import { ErrorAlert } from '../../components/notice.js';
import { tabSignal } from '../../platform/tab-state.js';
import { useContestMessages } from '../contest/messages.js';

const MINUTE_MS = 60_000;
const PENALTY_SECONDS = 10;

/** In minutes. Null stands for a date and time that the organiser types. */
const OPENS_IN = [0, 2, 10, 60, null];
const LASTS = [5, 10, 15, 20, 30, 45, 60, 120, 1440, 10_080, null];

const Draft = v.object({
  name: v.string(),
  level: v.picklist(LEVEL_NAMES),
  boards: v.number(),
  opensIn: v.nullable(v.number()),
  lasts: v.nullable(v.number()),
  /** These two are the values of `datetime-local` fields. */
  opensAt: v.string(),
  closesAt: v.string(),
  hasPenalty: v.boolean(),
});
type Draft = v.InferOutput<typeof Draft>;

/** Null while the form is closed. */
export const draft = tabSignal('new contest', v.nullable(Draft), null);

export function newDraft(): Draft {
  return {
    name: '',
    level: 'beginner',
    boards: 3,
    opensIn: 10,
    lasts: 20,
    opensAt: '',
    closesAt: '',
    hasPenalty: true,
  };
}

/** `now` is the server's time, as this device's clock may be wrong. A date that is not filled in gives NaN. */
function requestOf(
  { name, level, boards, opensIn, lasts, opensAt, closesAt, hasPenalty }: Draft,
  now: number,
): NewContest {
  const opens = opensIn === null ? Math.max(now, Date.parse(opensAt)) : now + opensIn * MINUTE_MS;
  const closes = lasts === null ? Date.parse(closesAt) : opens + lasts * MINUTE_MS;
  return { name, level, boards, opens, closes, penalty: hasPenalty ? PENALTY_SECONDS * 1000 : undefined };
}

function DateField({ label, value, onChange }: Control<string>): JSX.Element {
  return (
    <label class="row">
      {label}
      <input type="datetime-local" value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

export function NewContestForm({ account, values }: { account: HallAccount; values: Draft }): JSX.Element {
  const { router } = useApp();
  const t = useMessages();
  const { form } = useContestMessages().contests;
  const request = useHallRequest();
  const lacksDate = useSignal(false);
  const element = useRef<HTMLFormElement>(null);
  // The control that opened the form has gone. Focusing the form and not its field keeps a phone's keyboard down.
  useLayoutEffect(() => element.current?.focus(), []);

  const bind = <Field extends keyof Draft>(field: Field): Omit<Control<Draft[Field]>, 'label'> => ({
    value: values[field],
    onChange(value) {
      draft.value = { ...values, [field]: value };
      lacksDate.value = false;
      request.clearError();
    },
  });
  const create = async (): Promise<RequestError | undefined> => {
    const { client, secret = '' } = account;
    const clock = await client.contests();
    if (!clock.value) return clock.error;
    const name = values.name.trim() || form.defaultName;
    const { value, error } = await client.createContest(
      secret,
      requestOf({ ...values, name }, clock.value.now),
    );
    if (!value) return error;
    const isStillHere = element.current?.isConnected;
    draft.value = null;
    if (isStillHere) router.open('#/compete/:id', { id: value.id });
    return undefined;
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const { opens = 0, closes } = requestOf(values, 0);
    lacksDate.value = Number.isNaN(opens + closes);
    if (!lacksDate.value) request.run(create);
  };
  const { error } = request;
  const refusal =
    error === 'invalid-name'
      ? form.badName(CONTEST_LIMITS.nameLength)
      : error && describeRequestError(error, t);
  const problem = lacksDate.value ? form.needsDate : refusal;
  const boardCounts = Array.from({ length: CONTEST_LIMITS.boards }, (_, at) => at + 1);

  return (
    <form class="new-contest" ref={element} tabIndex={-1} aria-label={form.open} noValidate onSubmit={submit}>
      <label class="row">
        {form.name}
        <input
          type="text"
          placeholder={form.defaultName}
          autocomplete="off"
          aria-invalid={error === 'invalid-name'}
          value={values.name}
          onInput={(event) => bind('name').onChange(event.currentTarget.value)}
        />
      </label>
      <Select
        label={form.level}
        options={LEVEL_NAMES}
        nameOf={(level) => t.levels[level]}
        {...bind('level')}
      />
      <Select label={form.boards} options={boardCounts} nameOf={String} {...bind('boards')} />
      <Select
        label={form.mine}
        options={[true, false]}
        nameOf={(costs) => (costs ? form.penalty(PENALTY_SECONDS) : form.suddenDeath)}
        {...bind('hasPenalty')}
      />
      <div>
        <Select
          label={form.opens}
          options={OPENS_IN}
          nameOf={(minutes) => (minutes === null ? form.opensAt : form.opensIn(minutes))}
          {...bind('opensIn')}
        />
        {values.opensIn === null && <DateField label={form.opensField} {...bind('opensAt')} />}
        {values.opensIn !== 0 && <p class="note">{form.startsSooner}</p>}
      </div>
      <div>
        <Select
          label={form.lasts}
          options={LASTS}
          nameOf={(minutes) => (minutes === null ? form.closesAt : form.duration(minutes))}
          {...bind('lasts')}
        />
        {values.lasts === null && <DateField label={form.closesField} {...bind('closesAt')} />}
      </div>
      <div class="stack">
        {problem && (
          <InView>
            <ErrorAlert>{problem}</ErrorAlert>
          </InView>
        )}
        <div class="actions">
          <Button label={t.cancel} onClick={() => (draft.value = null)} />
          <Button type="submit" class="primary" label={form.create} aria-disabled={request.working} />
        </div>
      </div>
    </form>
  );
}
