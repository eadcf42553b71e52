/** Compete's way into contests: the player's own, a field for a code, and the form for a new one. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { describeRequestError } from '../../../i18n/sentences/shared-hall.js';
import { parseContestCode } from '../../../play/contest/link.js';
import type { HallAccount } from '../../../play/hall/account.js';
import type { ContestSummary } from '../../../protocol/contests.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Button, MenuItem } from '../../components/buttons.js';
import { Section } from '../../components/form-controls.js';
import { useServerWatch } from '../../components/hall-requests.js';
import { useAsync } from '../../components/hooks.js';
import { PlayerNameForm } from '../../components/name/player-name-form.js';
import { ErrorAlert } from '../../components/notice.js';
import { useDateFormat } from '../../components/records/date-format.js';
import { useContestMessages } from '../contest/messages.js';
import { draft, NewContestForm, newDraft } from './new-contest.js';

const FIRST_LISTED = 3;

function OwnContests({ account }: { account: HallAccount }): JSX.Element | null {
  const { router } = useApp();
  const t = useMessages();
  const { contests } = useContestMessages();
  const formatDate = useDateFormat('minute');
  const showsAll = useSignal(false);
  const [reply, reload] = useAsync(() => account.client.contests(account.secret));
  const { value, error } = reply.value ?? {};
  useServerWatch(error !== undefined, reload);
  if (error)
    return (
      <ErrorAlert>{contests.notListed + t.coach.sentenceGap + describeRequestError(error, t)}</ErrorAlert>
    );
  if (!value?.contests.length) return null;
  const listed = showsAll.value ? value.contests : value.contests.slice(0, FIRST_LISTED);
  const detailOf = ({ state, opens, isOrganiser }: ContestSummary): string =>
    [contests.listStates[state], formatDate({ date: opens }), isOrganiser && contests.yours]
      .filter(Boolean)
      .join(' · ');
  return (
    <div class="stack tight own-contests">
      {listed.map((contest) => (
        <MenuItem
          key={contest.id}
          label={<bdi>{contest.name}</bdi>}
          detail={detailOf(contest)}
          onClick={() => router.open('#/compete/:id', { id: contest.id })}
        />
      ))}
      {listed.length < value.contests.length && (
        <Button
          class="link"
          label={contests.showAll(value.contests.length)}
          onClick={() => (showsAll.value = true)}
        />
      )}
    </div>
  );
}

function CodeForm(): JSX.Element {
  const { router } = useApp();
  const { contests } = useContestMessages();
  const typed = useSignal('');
  const isWrong = useSignal(false);
  const go = (event: Event): void => {
    event.preventDefault();
    const id = parseContestCode(typed.value);
    isWrong.value = id === null;
    if (id) router.open('#/compete/:id', { id });
  };
  const edit = (text: string): void => {
    typed.value = text;
    isWrong.value = false;
  };
  return (
    <form class="stack code-form" onSubmit={go}>
      <div class="name-field">
        <input
          type="text"
          aria-label={contests.code}
          aria-invalid={isWrong.value}
          placeholder={contests.code}
          autocomplete="off"
          autocapitalize="characters"
          enterkeyhint="go"
          spellcheck={false}
          value={typed.value}
          onInput={(event) => edit(event.currentTarget.value)}
        />
        <Button type="submit" label={contests.go} />
      </div>
      <ErrorAlert>{isWrong.value && contests.notACode}</ErrorAlert>
    </form>
  );
}

export function ContestsCard({ account }: { account: HallAccount }): JSX.Element {
  const t = useMessages();
  const { contests } = useContestMessages();
  const cancel = <Button class="link" label={t.cancel} onClick={() => (draft.value = null)} />;
  if (draft.value)
    return (
      <Section title={contests.form.open}>
        {account.name ? (
          <NewContestForm account={account} values={draft.value} />
        ) : (
          <PlayerNameForm wants="join" invitation={contests.form.needsName} links={cancel} />
        )}
      </Section>
    );
  return (
    <Section title={contests.title}>
      <p class="note">{contests.about}</p>
      {account.secret && <OwnContests key={account.secret} account={account} />}
      <div class="contest-entrances">
        <Button label={contests.form.open} onClick={() => (draft.value = newDraft())} />
        <CodeForm />
      </div>
    </Section>
  );
}
