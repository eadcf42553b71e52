import { expect, test } from 'vitest';
import { InputReader } from './input.js';

const key = (name) => ({ key: name });

test.each([
  ['a雷\r\x7f\x03', ['a', '雷', 'enter', 'backspace', 'ctrl-c'].map(key)],
  ['\x1b[A\x1bOB\x1b[1;5C\x1b[6~', ['up', 'down', 'right', 'pagedown'].map(key)],
  ['\x1b[15~\x1b[?1;2c\x1b[[A', []],
  ['\x1b', [key('escape')]],
  ['\x1b\x1b[D', ['escape', 'left'].map(key)],
  ['\x1b[<2;250;8m', [{ action: 'release', button: 2, shift: false, x: 249, y: 7 }]],
  ['\x1b[<69;1;1M', [{ action: 'scroll', button: 1, shift: true, x: 0, y: 0 }]],
  ['\x1b[M 5f', [{ action: 'press', button: 0, shift: false, x: 20, y: 69 }]],
  ['\x1b[200~q\x1b[A\x1b[201~f', [{ paste: 'q\x1b[A' }, key('f')]],
])('%j reads the same wherever it is split', (text, inputs) => {
  for (let cut = 0; cut <= text.length; cut++) {
    const reader = new InputReader();
    expect([...reader.read(text.slice(0, cut)), ...reader.read(text.slice(cut)), ...reader.flush()]).toEqual(
      inputs,
    );
  }
});

test('a very long paste is cut short, and its end is found even if that comes in two parts', () => {
  const reader = new InputReader();
  const chunks = ['\x1b[200~', 'a'.repeat(5000), 'b'.repeat(5000), '\x1b[20', '1~f'];
  expect(chunks.flatMap((chunk) => reader.read(chunk))).toEqual([{ paste: 'a'.repeat(4096) }, key('f')]);
});
