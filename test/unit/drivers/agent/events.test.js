import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EventSplitter, MARKER } from '../../../../src/drivers/agent/events.ts';
import { holds } from '../../../support/properties.js';

/** Feeds the output to a splitter in chunks of these sizes, and then the rest. */
function split(output, chunkSizes) {
  const events = [];
  let log = '';
  const splitter = new EventSplitter(
    (json) => events.push(json),
    (text) => {
      log += text;
    },
  );
  let rest = output;
  for (const size of [...chunkSizes, output.length]) {
    splitter.push(rest.slice(0, size));
    rest = rest.slice(size);
  }
  splitter.flush();
  return { events, log };
}

test('any chunking gives the same events and log', () => {
  // Both are made of pieces that look like the start or the end of an event.
  const logText = fc.string({ unit: fc.constantFrom('@', '@@pass', ' ', '\n', 'é') });
  const eventText = fc.string({ unit: fc.constantFrom(MARKER, '\u2028', '\n', 'a') });
  const line = fc.record({ logged: logText, event: eventText.map((text) => JSON.stringify({ text })) });
  const chunkSizes = fc.array(fc.nat(12), { size: 'medium' });

  holds(fc.array(line), logText, chunkSizes, (lines, tail, sizes) => {
    const output = lines.map(({ logged, event }) => `${logged}${MARKER}${event}\n`).join('') + tail;
    expect(split(output, sizes)).toEqual({
      events: lines.map(({ event }) => event),
      log: lines.map(({ logged }) => logged).join('') + tail,
    });
  });
});
