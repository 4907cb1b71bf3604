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
  German: (date) => date.toLocaleString('de-DE'),
  British: (date) => date.toLocaleString('en-GB'),
  Tokyo: (date) =>
    date.toLocaleString('en-US', { dateStyle: 'full', timeStyle: 'long', timeZone: 'Asia/Tokyo' }),
  seconds: (date) => String(Math.floor(date / 1000)),
  milliseconds: (date) => String(Number(date)),
};

const plain = (text, now) => withoutTimes(text, [{ from: now - 5000, until: now }]);

test.each(Object.entries(SPELLINGS))(
  'as %s, the current time is left out, and an earlier one stays',
  (_, spell) => {
    fc.assert(
      fc.property(fc.integer({ min: 1.7e12, max: 2e12 }), fc.integer({ min: 3, max: 900 }), (now, days) => {
        const earlier = now - days * 86_400_000;
        // As 3/4 and 4/3 may.
        fc.pre(new Date(earlier).getDate() !== new Date(now).getMonth() + 1);
        const [current, old] = [now, earlier].map((time) => spell(new Date(time)));
        expect(plain(current, now)).toMatch(/^\(now as [^1-9]+\)$/);
        expect(plain(old, earlier)).toBe(plain(current, now));
        expect(plain(old, now)).toBe(old);
      }),
      { seed: 1, numRuns: 50 },
    );
  },
);

test('a clock alone is left out, and another form or a wrong weekday is a change', () => {
  const now = new Date(2026, 11, 31, 10, 20, 29);
  expect(plain('Time: 10:20:29, not 09:00:00', Number(now))).toBe('Time: (now as 0:0:0), not 09:00:00');
  expect(plain('Friday, December 31, 2026', Number(now))).toBe('Friday, December 31, 2026');
  const forms = Object.values(SPELLINGS).map((spell) => plain(spell(now), Number(now)));
  expect(new Set(forms).size).toBe(forms.length);
});
