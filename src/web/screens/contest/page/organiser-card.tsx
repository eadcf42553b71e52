/** The organiser's controls. The server checks each of them too, so hiding the card from others is only a courtesy. */
import type { JSX } from 'preact';
import { describeRequestError } from '../../../../i18n/sentences/shared-hall.js';
import type { ContestFeed } from '../../../../play/contest/feed.js';
import type { RequestError } from '../../../../protocol/client.js';
import { CONTEST_LIMITS, type Contest, type ContestChange } from '../../../../protocol/contests.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { Section, Switch } from '../../../components/form-controls.js';
import { useHallRequest } from '../../../components/hall-requests.js';
import { ErrorAlert } from '../../../components/notice.js';
import { Popover } from '../../../components/popover.js';
import { usePopover } from '../../../components/use-popover.js';
import { useContestMessages } from '../messages.js';
import { Confirm } from '../parts/confirm.js';
import { ProjectorLink } from './invite-card.js';

const EXTENSION_MINUTES = [5, 15, 60, 1440];

interface OrganiserProps {
  readonly feed: ContestFeed;
  readonly contest: Contest;
}

function ExtendButton({
  contest: { opens, closes },
  onChange,
}: {
  contest: Contest;
  onChange(change: ContestChange): void;
}): JSX.Element | null {
  const { organiser } = useContestMessages().contests;
  const { button, props } = usePopover();
  const closeAfter = (minutes: number): number => closes + minutes * 60_000;
  const options = EXTENSION_MINUTES.filter(
    (minutes) => closeAfter(minutes) - opens <= CONTEST_LIMITS.longestMs,
  );
  if (options.length === 0) return null;
  const extend = (minutes: number): void => {
    props?.onClose();
    onChange({ action: 'extend', closes: closeAfter(minutes) });
  };
  return (
    <>
      <Button label={organiser.extend} {...button} />
      {props && (
        <Popover label={organiser.extend} {...props}>
          {options.map((minutes) => (
            <Button key={minutes} label={organiser.extendBy(minutes)} onClick={() => extend(minutes)} />
          ))}
        </Popover>
      )}
    </>
  );
}

function RunningControls({ feed, contest }: OrganiserProps): JSX.Element {
  const t = useMessages();
  const { organiser } = useContestMessages().contests;
  const request = useHallRequest();
  const ending = usePopover();
  const send = (change: ContestChange): unknown => request.run(() => feed.change(change));
  return (
    <>
      <div class="actions">
        {feed.state === 'waiting' && (
          <Button class="primary" label={organiser.start} onClick={() => send({ action: 'start' })} />
        )}
        <ExtendButton contest={contest} onChange={send} />
        <Button class="danger" label={organiser.end} {...ending.button} />
      </div>
      <Switch
        label={organiser.lock}
        value={contest.locked}
        onChange={(locks) => send({ action: locks ? 'lock' : 'unlock' })}
      />
      <ErrorAlert>{request.error && describeRequestError(request.error, t)}</ErrorAlert>
      {ending.props && (
        <Confirm
          question={organiser.endQuestion}
          warning={organiser.endWarning}
          action={organiser.end}
          onConfirm={() => feed.change({ action: 'end' })}
          {...ending.props}
        />
      )}
    </>
  );
}

function FinishedControls({ feed }: OrganiserProps): JSX.Element {
  const { router } = useApp();
  const { organiser } = useContestMessages().contests;
  const deleting = usePopover();
  const remove = async (): Promise<RequestError | undefined> => {
    const error = await feed.delete();
    if (!error) router.replace('#/compete');
    return error;
  };
  return (
    <>
      <ProjectorLink id={feed.id} />
      <Button class="danger" label={organiser.delete} {...deleting.button} />
      {deleting.props && (
        <Confirm
          question={organiser.deleteQuestion}
          warning={organiser.deleteWarning}
          action={organiser.delete}
          onConfirm={remove}
          {...deleting.props}
        />
      )}
    </>
  );
}

export function OrganiserCard(props: OrganiserProps): JSX.Element {
  const Controls = props.feed.isOver ? FinishedControls : RunningControls;
  return (
    <Section title={useContestMessages().contests.organiser.title}>
      <Controls {...props} />
    </Section>
  );
}
