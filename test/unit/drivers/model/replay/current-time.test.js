import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutTimes } from '../../../../../src/drivers/model/replay/current-time.ts';

const SPELLINGS = {
  ISO: (date) => date.toISOString(),
  Python: (date) => date.toISOString().replace('T', ' ').replace('Z', '000+00:00'),
  day: (date) => date.toISOString().slice(0, 10),
  HTTP: (date) => date.toUTCString(),
  US: (date) => date.toLocaleString('en-US'),
  words: (date) => date.toLocaleDateString('en-US', { dateStyle: 'full' }),
  seconds: (date) => String(Math.floor(date / 1000)),
  milliseconds: (date) => String(Number(date)),
};

test.each(Object.entries(SPELLINGS))(
  'as %s, the current time is left out, and an earlier one stays',
  (_, spell) => {
    fc.assert(
      fc.property(fc.integer({ min: 1.7e12, max: 2e12 }), fc.integer({ min: 3, max: 900 }), (now, days) => {
        const plain = (time) =>
          withoutTimes(`At ${spell(new Date(time))}.`, [{ from: now - 5000, until: now }]);
        const earlier = now - days * 86_400_000;
        expect([plain(now), plain(earlier)]).toEqual(['At (now).', `At ${spell(new Date(earlier))}.`]);
      }),
      { seed: 1, numRuns: 50 },
    );
  },
);
