/** The port of `demine serve`. A browser keeps its records by origin, so changing it would hide everyone's games. */
export const DEFAULT_PORT = 3016;

/** The web game's address under `demine serve`. The terminal's links start with it. */
export const LOCAL_ADDRESS = `http://127.0.0.1:${DEFAULT_PORT}/`;

/** Whether a host name or an IP address leads only to the machine that uses it. */
export function isLoopback(host: string): boolean {
  return /^((.+\.)?localhost\.?|(::ffff:)?127(\.\d+){3}|0\.0\.0\.0|\[?::1?\]?|\[::ffff:7f..:\w+\])$/i.test(
    host,
  );
}
