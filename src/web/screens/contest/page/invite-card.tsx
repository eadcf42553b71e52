/** The organiser's way to bring players in: the QR code, the link, and the page for the projector. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { isLoopback } from '../../../../play/address.js';
import { makeContestCode, makeContestLink } from '../../../../play/contest/link.js';
import { Copyable } from '../../../components/copyable.js';
import { bindSignal, Section, Select } from '../../../components/form-controls.js';
import { useContestMessages } from '../messages.js';
import { NoPublicAddress, QrCode, usePublicAddresses } from '../parts/invitation.js';
import type { OpenContest } from '../use-contest.js';

/** The projector's page finds the likeliest address by itself. It is opened at any other, so as to show that one. */
export function ProjectorLink({ id, address = '' }: { id: string; address?: string }): JSX.Element {
  return (
    <a
      class="projector-link"
      href={`${makeContestLink(address, id)}/projector`}
      target="_blank"
      rel="noreferrer"
    >
      {useContestMessages().contests.invite.projector}
    </a>
  );
}

export function InviteCard({ account, feed }: OpenContest): JSX.Element {
  const { invite } = useContestMessages().contests;
  const addresses = usePublicAddresses(account.client);
  const chosen = useSignal(0);
  const address = addresses?.[chosen.value];
  const link = address && makeContestLink(address, feed.id);
  return (
    <Section title={invite.title}>
      {addresses?.length === 0 && <NoPublicAddress />}
      {link && (
        <div class="invitation">
          <QrCode text={link} />
          <div class="stack">
            <b>{invite.code(makeContestCode(feed.id))}</b>
            {isLoopback(location.hostname) && <p class="note">{invite.sameNetwork}</p>}
            <ProjectorLink id={feed.id} address={chosen.value > 0 ? address : undefined} />
          </div>
        </div>
      )}
      {link ? <Copyable label={invite.link} text={link} onCopy={() => {}} /> : <ProjectorLink id={feed.id} />}
      {addresses && addresses.length > 1 && (
        <Select
          label={invite.network}
          options={[...addresses.keys()]}
          nameOf={(at) => new URL(addresses[at]).hostname}
          {...bindSignal(chosen)}
        />
      )}
    </Section>
  );
}
