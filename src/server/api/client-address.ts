/** Finds the address of the client behind a request, which trusted proxies may have forwarded. */
import { BlockList, isIP, isIPv6, SocketAddress } from 'node:net';
import { DemineError } from '../../engine/errors/error.js';
import { HOST_ERRORS } from '../../i18n/en/errors/host.js';

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');

/** Parses `--trust-proxy`: addresses and subnets, separated by commas or spaces. */
export function parseProxies(text = ''): BlockList {
  const proxies = new BlockList();
  for (const entry of text.normalize('NFKC').match(/[^\s,]+/g) ?? []) {
    const [, address = '', prefix] = /^\[?(.*?)\]?(?:\/(\d+))?$/.exec(entry) ?? [];
    const bits = isIPv6(address) ? 128 : 32;
    if (!isIP(address) || Number(prefix) > bits) {
      throw new DemineError('invalid-option', HOST_ERRORS.notAProxy(entry));
    }
    proxies.addSubnet(address, Number(prefix ?? bits), familyOf(address));
  }
  return proxies;
}

/** An address's canonical spelling, without the port that some proxies add. Null if the text is not an address. */
function normalise(text: string): string | null {
  const address = text.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!isIPv6(address)) return isIP(address) ? address : null;
  const short = new SocketAddress({ address: address.split('%')[0], family: 'ipv6' }).address;
  return short.replace(/^::ffff:(?=.*\.)/, '');
}

/** Each proxy appends its own peer to `X-Forwarded-For`, so it is read backwards for as long as each hop is trusted. */
export function clientOf(peer: string, forwardedFor: string | undefined, proxies: BlockList): string {
  let client = normalise(peer) ?? 'unknown';
  for (const hop of forwardedFor?.split(',').reverse() ?? []) {
    const earlier = proxies.check(client, familyOf(client)) && normalise(hop);
    if (!earlier) break;
    client = earlier;
  }
  return client;
}

/** The part of an address that rate limits count by. For IPv6 it is the /64, as one subscriber has all of that. */
export function networkOf(client: string): string {
  if (!isIPv6(client)) return client;
  const [head, tail = []] = client.split('::').map((half) => half.match(/[^:]+/g) ?? []);
  return [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail].slice(0, 4).join(':');
}
