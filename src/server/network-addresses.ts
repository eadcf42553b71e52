/** The addresses at which a server can be reached. */
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback } from '../play/address.js';

export const EVERY_NETWORK = ['0.0.0.0', '::'];

/** The names that containers, virtual machines and VPNs give their interfaces, which a phone is unlikely to reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|u?tun|tap|wg|zt|tailscale)|virtual|vmware|vpn/i;

export function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

/** Some systems, such as Android, forbid listing the interfaces. The server must run there all the same. */
function interfacesIfAllowed(list: typeof networkInterfaces): ReturnType<typeof networkInterfaces> {
  try {
    return list();
  } catch {
    return {};
  }
}

/** Where other devices can reach a server that listens on `host`, the likeliest address first. */
export function networkAddresses(host: string, port: number, listInterfaces = networkInterfaces): string[] {
  if (!EVERY_NETWORK.includes(host)) return isLoopback(host) ? [] : [urlOf(host, port)];
  return Object.entries(interfacesIfAllowed(listInterfaces))
    .flatMap(([name, networks = []]) =>
      networks
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        // An interface gives itself an address in 169.254 when it finds no network.
        .map(({ address }) => ({
          address,
          isUnlikely: VIRTUAL.test(name) || address.startsWith('169.254.'),
        })),
    )
    .sort((a, b) => Number(a.isUnlikely) - Number(b.isUnlikely))
    .map(({ address }) => urlOf(address, port));
}
