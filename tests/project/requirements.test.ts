/** The build script's checks of the version of Node and of the installed packages. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isInstalled, isSupportedNode } from '../../scripts/requirements.js';

const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));

test('the supported versions of Node are those that Vite supports', () => {
  expect(packages[''].engines.node).toBe(packages['node_modules/vite'].engines.node);
  const versions = [
    '18.20.0',
    '20.18.3',
    '20.19.0',
    '21.7.3',
    '22.0.0',
    '22.11.0',
    '22.12.0',
    '23.0.0',
    '24.1.0',
  ];
  expect(versions.filter(isSupportedNode)).toEqual(['20.19.0', '22.12.0', '23.0.0', '24.1.0']);
});

test('an install that lacks a package, or the bundler’s binary, counts as incomplete', () => {
  const without = (pattern) => (path) => (pattern.test(path) ? undefined : packages[path].version);
  expect(isInstalled(packages, without(/-musl$|aix|freebsd/))).toBe(true);
  expect(isInstalled(packages, without(/@rolldown\/binding/))).toBe(false);
  expect(isInstalled(packages, without(/\/vite$/))).toBe(false);
});
