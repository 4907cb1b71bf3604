import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EventSplitter, MARKER } from '../../../../src/drivers/agent/events.ts';
import { SETTINGS } from '../../../support/properties.js';

test('any chunking gives the same events and log', () => {
  const noise = fc.string({ unit: fc.constantFrom('@', '@@pass', ' ', '\n', 'é') });
  const event = fc
    .string({ unit: fc.constantFrom(MARKER, '\u2028', '\n', 'a') })
    .map((text) => JSON.stringify({ text }));
  const holds = (parts, tail, sizes) => {
    const [events, log] = [[], []];
    const splitter = new EventSplitter(
      (json) => events.push(json),
      (text) => log.push(text),
    );
    let rest = parts.map(([before, json]) => `${before}${MARKER}${json}\n`).join('') + tail;
    for (const size of [...sizes, rest.length]) {
      splitter.push(rest.slice(0, size));
      rest = rest.slice(size);
    }
    splitter.flush();
    expect(events).toEqual(parts.map(([, json]) => json));
    expect(log.join('')).toBe(parts.map(([before]) => before).join('') + tail);
  };
  fc.assert(
    fc.property(fc.array(fc.tuple(noise, event)), noise, fc.array(fc.nat(12), { size: 'medium' }), holds),
    SETTINGS,
  );
});
