/**
 * Runs the examples of the library's guide against the built package. A line such as `game.status; // => 'won'` is a
 * claim, and becomes an assertion.
 */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const examples = [...readFileSync('docs/library.md', 'utf8').matchAll(/```js\n(.*?)```/gs)].map(
  ([, code]) => code,
);

test.each(examples.map((code, at) => [at + 1, code]))(
  'example %i of the library guide is true',
  (_, code) => {
    const checked = code.replace(/^(.+); \/\/ => (.+)$/gm, 'assert.deepEqual($1, $2); console.log("true");');
    const input = `import assert from 'node:assert/strict';\n${checked}`;
    const output = execFileSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' });
    expect(output.match(/true/g)).toHaveLength(code.match(/\/\/ =>/g).length);
  },
);
