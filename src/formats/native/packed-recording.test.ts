import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordingOf } from '../../../tests/support/boards.js';
import { MAX_EVENTS } from '../../replay/recording.js';
import { openInput } from '../open.js';
import { packRecording, recordingReader, unpackRecording } from './packed-recording.js';
import { makeRecording } from './recording.js';

const coordinate = fc.oneof(fc.integer({ min: -20, max: 60 }), fc.integer());
const step = fc.oneof(
  fc.record({ kind: fc.constantFrom('mv', 'lc', 'lr', 'rc', 'sc'), x: coordinate, y: coordinate }),
  fc.record({ kind: fc.constantFrom('open', 'mark', 'chord'), cell: fc.nat(2) }),
  fc.record({ kind: fc.constantFrom('pause', 'undo', 'mt', 'give-up', 'unflag-all') }),
  fc.record({ kind: fc.constant('chording'), chording: fc.constantFrom('left', 'buttons') }),
);

const withEvents = (events) => recordingOf(['.*.'], { events });
const path = (length) => Array.from({ length }, (_, at) => ({ time: at, kind: 'mv', x: at % 40, y: 3 }));
const asJson = (data) => JSON.parse(JSON.stringify(data));

test('packing loses nothing, and text is packed to the same', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(1e9), step)), (steps) => {
      const events = steps.map(([time, event]) => ({ time, ...event }));
      const recording = withEvents(events.sort((a, b) => a.time - b.time));
      const packed = asJson(packRecording(recording));
      expect(unpackRecording(packed).recording).toEqual(recording);
      expect(recordingReader(makeRecording(recording)).pack(() => {})).toEqual(packed);
    }),
  );
});

test('a long game is packed in blocks, which must be in order', () => {
  const recording = withEvents(path(70_000));
  const packed = packRecording(recording);
  expect(packed.packedEvents).toHaveLength(2);
  expect(JSON.stringify(unpackRecording(packed).recording.events)).toBe(JSON.stringify(recording.events));
  expect(() => unpackRecording({ ...packed, packedEvents: packed.packedEvents.toReversed() })).toThrow(
    'event 4465 cannot be read',
  );
});

test.each([[['']], [['not Base64']], [['AAAA']], ['text'], [[7]], [undefined]])(
  'the packed events %j are damaged',
  (packedEvents) => {
    const packed = asJson({ ...packRecording(withEvents(path(9))), packedEvents });
    expect(() => unpackRecording(packed)).toThrow(/^The recording is damaged/);
  },
);

test('a few bytes cannot unpack to more events than the limit', () => {
  const packed = packRecording(withEvents(Array(2 ** 16).fill({ time: 0, kind: 'mt' })));
  const reader = recordingReader({ ...packed, packedEvents: Array(1000).fill(packed.packedEvents[0]) });
  let count = 0;
  expect(() => reader.forEachEvent(() => count++)).toThrow(expect.objectContaining({ code: 'too-large' }));
  expect(count).toBeLessThanOrEqual(MAX_EVENTS);
});

test('a line of a history file opens as a replay, with what its source said', () => {
  const recording = recordingOf(['.*.'], { origin: 'imported', events: path(3) });
  const open = (source) =>
    openInput(Buffer.from(JSON.stringify({ name: 'Ann', recording: packRecording(recording, source) })));
  expect(open({ program: 'Arbiter', dateIsLocal: true })).toMatchObject({
    player: 'Ann',
    recording,
    dateIsLocal: true,
    dealtElsewhere: true,
  });
  expect(open({ program: 'Arbiter', knownLayout: true }).dealtElsewhere).toBeUndefined();
  expect(() => open({ program: '\x1b[2J' })).toThrow('source.program');
});
