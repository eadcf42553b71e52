/** The built `demine/element`: its size, its types, and importing it where there is no DOM. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';

const node = (...args) => execFileSync(process.execPath, args, { encoding: 'utf8' });

// The browser's tests check that this is the only file that is fetched before the coach.
test('the script is under 40 kB gzipped', () => {
  expect(gzipSync(readFileSync('dist/web/element.js')).length).toBeLessThan(40_000);
});

test('importing it in Node defines nothing', () => {
  const code = `const count = () => Reflect.ownKeys(globalThis).length;
    const before = count();
    await import('demine/element');
    console.log(count() - before);`;
  expect(node('--input-type=module', '--eval', code)).toBe('0\n');
});

test('its types know the tag and its events', () => {
  mkdirSync('build/element-types', { recursive: true });
  writeFileSync(
    'build/element-types/page.ts',
    `import 'demine/element';
    import type { ResultDetail } from 'demine/element';
    const tag: HTMLElement | null = document.querySelector('demine-board');
    tag?.addEventListener('demine-move', ({ detail }) => detail.row + 1);
    document.addEventListener('demine-result', ({ detail }): ResultDetail => detail);
    // @ts-expect-error A result has no row.
    document.addEventListener('demine-result', ({ detail }) => detail.row);`,
  );
  const flags = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext'.split(' ');
  expect(node('node_modules/typescript/bin/tsc', ...flags, 'build/element-types/page.ts')).toBe('');
});
