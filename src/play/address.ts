/** The port of `demine serve`. A browser keeps its records by origin, so changing it would hide everyone's games. */
export const DEFAULT_PORT = 3016;

/** The web game's address under `demine serve`. The terminal's links start with it. */
export const LOCAL_ADDRESS = `http://127.0.0.1:${DEFAULT_PORT}/`;
