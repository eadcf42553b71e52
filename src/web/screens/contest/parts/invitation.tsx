/** The address at which other devices can reach a contest, and its QR code. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { isLoopback } from '../../../../play/address.js';
import type { HallClient } from '../../../../protocol/client.js';
import { useServerWatch } from '../../../components/hall-requests.js';
import { useAsync } from '../../../components/hooks.js';
import { useContestMessages } from '../messages.js';
import './parts.css';

/**
 * Where other devices can reach the game's page, the likeliest first, or null while that is unknown. It is the page's
 * own address, unless that leads only to this machine.
 */
export function usePublicAddresses(client: HallClient): string[] | null {
  const isLocal = isLoopback(location.hostname);
  const [reply, askAgain] = useAsync(async () =>
    isLocal ? client.addresses() : { value: { addresses: [client.address] } },
  );
  useServerWatch(Boolean(reply.value && !reply.value.value), askAgain);
  return reply.value?.value?.addresses ?? null;
}

/** It is black on white in every theme, with the margin that scanners need. */
export function QrCode({ text }: { text: string }): JSX.Element {
  const { invite } = useContestMessages().contests;
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: 'M', border: 4 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={invite.qrCode}>
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}

/** Takes the place of a link that nobody else could open. */
export function NoPublicAddress(): JSX.Element {
  return (
    <div class="stack no-address" role="alert">
      <p>{useContestMessages().contests.invite.unreachable}</p>
      <code>demine serve --host 0.0.0.0</code>
    </div>
  );
}
