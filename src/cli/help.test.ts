import { describe, expect, test } from 'vitest';
import { englishIn } from '../../tests/support/english.js';
import { HELP_MESSAGES } from '../i18n/catalogues/help.js';
import { widthOf } from '../terminal/output/text.js';
import { createProgram } from './program.js';

const walk = (command) => [command, ...command.commands.flatMap(walk)];

function helpOf(command, columns = 80) {
  let text = '';
  command
    .configureOutput({ writeOut: (part) => (text += part), getOutHelpWidth: () => columns })
    .outputHelp();
  return text;
}

const commands = walk(createProgram(HELP_MESSAGES.zh, '1.0.0'));

describe.each(commands.map((command) => [command.name(), command]))(
  'the Chinese help of %s',
  (_, command) => {
    test('has no English sentence, heading or placeholder', () => {
      const help = helpOf(command, 1000);
      expect(help).toMatch(/^用法：demine/);
      expect(englishIn(help)).toEqual([]);
      expect(help).not.toMatch(/^[a-z]+:|[<[][a-z]|undefined/im);
      const descriptions = [...command.options, ...command.registeredArguments].map((one) => one.description);
      for (const description of [command.description(), ...descriptions.filter(Boolean)])
        expect(description).toMatch(/\p{Script=Han}/u);
    });

    test.each([60, 80])('fits %i columns, with its descriptions in one column', (columns) => {
      const [lists] = helpOf(command, columns).split('示例：');
      const lines = lists.split('\n');
      expect(lines.filter((line) => widthOf(line) > columns)).toEqual([]);
      expect(lists).not.toMatch(/^ *[，。、：；）]|（$/m);
      const starts = lines.flatMap((line) => /^ {2}.*? {2}(?=\S)/.exec(line) ?? []).map(widthOf);
      expect(new Set(starts).size).toBe(1);
    });
  },
);

test.each([
  ['en', '(choices: safe, opening; default: safe)'],
  ['zh', '（可选：safe、opening；默认：safe）'],
])('in %s, an option lists its choices and its default', (language, notes) => {
  const bench = createProgram(HELP_MESSAGES[language], '1.0.0').commands.find(
    (one) => one.name() === 'bench',
  );
  expect(helpOf(bench, 1000)).toContain(notes);
});
