import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isNearMiss } from '../../../../src/suite/discovery/selection.ts';
import { holds } from '../../../support/properties.js';

test('a dropped, doubled or swapped letter is a near miss', () => {
  holds(fc.stringMatching(/^[a-z]{5,12}$/), fc.nat(3), (name, i) => {
    const [before, a, b, after] = [name.slice(0, i), name[i], name[i + 1], name.slice(i + 2)];
    for (const slip of [b, a + a + b, b + a]) expect(isNearMiss(before + slip + after, name)).toBe(true);
  });
});
