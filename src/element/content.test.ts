import { expect, test } from 'vitest';
import { looksOf, rowsOfLooks } from '../engine/cell.js';
import { wordReason } from '../engine/errors/reason.js';
import { ELEMENT_ERROR_TRANSLATIONS } from '../i18n/catalogues/element.js';
import { readContent } from './content.js';

const read = (source) => readContent({ link: '', rows: '', mines: '', start: '', ...source });

test.each([
  '1F./12.',
  '1F. 12.',
  ' 1f. / 12. /',
  '\r\n\t\t1F.\r\n\r\n\t\t12.\r\n\t',
  '1 F .\n1 2 .',
  '1 F . / 1 2 .',
  '\ufeff１Ｆ。／１２。',
])('%j is the same position', (rows) => {
  const { position, flags } = read({ rows });
  expect(rowsOfLooks(position.width, looksOf(position.cells, flags))).toEqual(['1F.', '12.']);
  expect(position.mines).toBeNull();
});

test('rows with a star are a layout, whose start counts from 1', () => {
  const { board, layout, start } = read({ rows: '..* …', mines: '1', start: '2, 1' });
  expect([board, [...layout], start]).toEqual([{ width: 3, height: 2, mines: 1 }, [0, 0, 1, 0, 0, 0], 3]);
});

test.each([
  [{ rows: ' \n ' }, 'Give it a "rows"'],
  [{ rows: '1./.9' }, 'Row 2, column 2 is "9"'],
  [{ rows: '.💣' }, 'Row 1, column 2 is "💣"'],
  [{ rows: '*./1.' }, 'Rows with * are a layout'],
  [{ rows: '1../..' }, 'row 1 has 3, and row 2 has 2'],
  [{ rows: '1 . .\n. .' }, 'row 1 has 3, and row 2 has 2'],
  [{ rows: '**' }, 'from 0 to 1, not 2'],
  [{ rows: '.'.repeat(1001) }, 'The width must be'],
  [{ rows: '.'.repeat(250_001) }, 'over the limit'],
  [{ link: 'b'.repeat(250_001) }, 'over the limit'],
  [{ link: 'https://example.com/' }, 'not a link'],
  [{ rows: '1.', mines: '1e0' }, 'whole number'],
  [{ rows: '1.', mines: '2' }, 'from 0 to 1, not 2'],
  [{ rows: '*.', mines: '2' }, 'the layout has 1'],
  [{ rows: '1.', start: '1,1' }, 'needs a layout'],
  ...['1,1', '1,3', '0,2', '3,1', '2'].map((start) => [{ rows: '*./..', start }, 'a safe cell']),
])('bad input %# is refused in both languages', (source, message) => {
  expect(() => read(source)).toThrow(message);
  let chinese = '';
  try {
    read(source);
  } catch ({ reason }) {
    chinese = wordReason(reason, ELEMENT_ERROR_TRANSLATIONS.zh);
  }
  expect(chinese).toMatch(/\p{Script=Han}/u);
});
