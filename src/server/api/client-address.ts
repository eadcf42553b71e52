/** Whose request it is, when proxies may have passed it on. */
import { BlockList, isIP, isIPv6, SocketAddress } from 'node:net';
import { DemineError } from '../../engine/error.js';

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');

/** Addresses and subnets, parted by commas or spaces. */
export function parseProxies(text = ''): BlockList {
  const proxies = new BlockList();
  for (const entry of text.normalize('NFKC').match(/[^\s,]+/g) ?? []) {
    const [, address = '', prefix] = /^\[?(.*?)\]?(?:\/(\d+))?$/.exec(entry) ?? [];
    const bits = isIPv6(address) ? 128 : 32;
    if (!isIP(address) || Number(prefix) > bits) {
      throw new DemineError(
        'invalid-option',
        `--trust-proxy takes addresses such as 10.0.0.5 or 10.1.0.0/16, not "${entry}".`,
      );
    }
    proxies.addSubnet(address, Number(prefix ?? bits), familyOf(address));
  }
  return proxies;
}

/** One spelling for each address, without the port that some proxies add. Null if it is none. */
function tidy(text: string): string | null {
  const address = text.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!isIPv6(address)) return isIP(address) ? address : null;
  const short = new SocketAddress({ address: address.split('%')[0], family: 'ipv6' }).address;
  return short.replace(/^::ffff:(?=.*\.)/, '');
}

/** Each proxy appends the address that it heard from, so the header is believed from its end, while they are ours. */
export function clientOf(peer: string, forwardedFor: string | undefined, proxies: BlockList): string {
  let client = tidy(peer) ?? 'unknown';
  for (const hop of forwardedFor?.split(',').reverse() ?? []) {
    const earlier = proxies.check(client, familyOf(client)) && tidy(hop);
    if (!earlier) break;
    client = earlier;
  }
  return client;
}

/** One IPv6 subscriber has a whole /64 to choose from. */
export function networkOf(client: string): string {
  if (!isIPv6(client)) return client;
  const [head, tail = []] = client.split('::').map((half) => half.match(/[^:]+/g) ?? []);
  return [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail].slice(0, 4).join(':');
}
