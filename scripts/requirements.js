/** Checks the version of Node and the installed packages. It runs before anything is installed, so it uses no library. */

/** Vite's range, which package.json states as `^20.19.0 || >=22.12.0`. */
export const NODE_VERSIONS = '20.19 or a later 20, or 22.12 or later';

/**
 * @param {string} version
 * @returns {boolean}
 */
export function isSupportedNode(version) {
  const [major, minor] = version.split('.').map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}

/** @typedef {{ version: string, optional?: boolean, os?: string[], cpu?: string[] }} LockedPackage */

/**
 * Whether every package of the lock file is installed. That includes the optional binaries for this platform, which
 * npm silently leaves out under a Node that is too old for them. Either the glibc or the musl build is enough.
 * @param {Record<string, LockedPackage>} packages
 * @param {(path: string) => string | undefined} versionAt Returns the version that is installed at a path.
 * @returns {boolean}
 */
export function isInstalled(packages, versionAt) {
  const needed = Object.entries(packages).filter(
    ([path, { optional, os, cpu }]) =>
      path && (!optional || (os?.includes(process.platform) && cpu?.includes(process.arch))),
  );
  /** @type {(path: string) => string} */
  const withoutLibc = (path) => path.replace(/-(gnu|musl|msvc)\w*$/, '');
  const present = needed.filter(([path, { version }]) => versionAt(path) === version);
  const found = new Set(present.map(([path]) => withoutLibc(path)));
  return needed.every(([path]) => found.has(withoutLibc(path)));
}
