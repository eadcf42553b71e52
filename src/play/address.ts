/** A browser keeps records by origin, so this must never change. */
export const DEFAULT_PORT = 3016;

/** Where `demine serve` has the web game, and so what the terminal puts in front of a link. */
export const LOCAL_ADDRESS = `http://127.0.0.1:${DEFAULT_PORT}/`;
