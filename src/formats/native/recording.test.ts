import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordingOf } from '../../../tests/support/boards.js';
import { CHORDINGS, MAX_EVENTS, MOVE_KINDS, POINTER_KINDS, SIGNAL_KINDS } from '../../replay/recording.js';
import { parseJson } from '../encoding/json.js';
import { makeRecording, parseRecording } from './recording.js';

test('a recording survives JSON unchanged', () => {
  const of = (kinds) => fc.constantFrom(...kinds);
  const input = fc.oneof(
    fc.record({ kind: of(POINTER_KINDS), x: fc.integer(), y: fc.integer() }),
    fc.record({ kind: of(MOVE_KINDS), cell: fc.nat(2) }),
    fc.record({ kind: of(SIGNAL_KINDS) }),
    fc.record({ kind: fc.constant('chording'), chording: of(CHORDINGS) }),
  );
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[.*]{3}$/)), fc.array(input), (rows, inputs) => {
      const events = inputs.map((one, at) => ({ ...one, time: at * 7 }));
      const recording = recordingOf(['.*.', ...rows], { events, start: 0, rules: { spread: 4 } });
      expect(parseRecording(JSON.parse(JSON.stringify(makeRecording(recording))))).toEqual(recording);
    }),
  );
});

test.each([
  [{ version: 3, board: 'anything' }, 'newer-version', /newer version/],
  [{ version: undefined }, 'damaged-data', /version/],
  [{ board: { width: 1e9, height: 1e9, mines: 1 } }, 'damaged-data', /1 to 1000/],
  [{ rules: { cascade: true, noFlood: true } }, 'damaged-data', /exclude/],
  [{ date: 1e300 }, 'damaged-data', /date/],
  [{ layout: '4' }, 'damaged-data', /does not fit/],
  [{ layout: 'c0' }, 'damaged-data', /2 mines, not 1/],
  [{ start: 1 }, 'damaged-data', /start/],
  [{ events: '0 open 1' }, 'damaged-data', /cut short/],
  [{ events: '0 open 6;' }, 'damaged-data', /event 1/],
  [{ events: '5 open 0;4 open 2;' }, 'damaged-data', /event 2/],
  [{ events: 'x pause;' }, 'damaged-data', /event 1/],
  [{ events: '0 mv 1;' }, 'damaged-data', /event 1/],
  [{ events: '0 mv 1 2 3;' }, 'damaged-data', /event 1/],
  [{ events: '0 mt;0  mt;' }, 'damaged-data', /event 2/],
  [{ events: '0 chording;0 left;' }, 'damaged-data', /event 1/],
  [{ events: '1234567890123456 mt;' }, 'damaged-data', /event 1/],
])('%j is refused', (change, code, message) => {
  const data = { ...makeRecording(recordingOf(['.*.', '...'])), ...change };
  expect(() => parseRecording(data)).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});

test('the most events allowed are read from JSON, and one more is too large', () => {
  const stored = makeRecording(recordingOf(['.*.', '...']));
  const events = '123456789 mv 16000 16000;'.repeat(MAX_EVENTS);
  const read = parseRecording(parseJson(JSON.stringify({ ...stored, events })));
  expect(read.events.length).toBe(MAX_EVENTS);
  expect(() => parseRecording({ ...stored, events: '0 mt;'.repeat(MAX_EVENTS + 1) })).toThrow(
    expect.objectContaining({ code: 'too-large' }),
  );
});

test.each([
  ['wide', `[${'[],'.repeat(20_000)}[]]`, 'too-large'],
  ['deep', '['.repeat(20_000) + ']'.repeat(20_000), 'too-large'],
  ['cut', '{"recording":{', 'damaged-data'],
])('%s JSON is refused', (_, text, code) => {
  expect(() => parseJson(text)).toThrow(expect.objectContaining({ code }));
});
