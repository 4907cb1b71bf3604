import { expect, test } from 'vitest';
import { firstDifference, timelineOf } from '../../../src/results/timeline.ts';
import { storeEvents } from '../../../src/transcript/record.ts';
import { called, said } from '../../support/results.js';

/** A trial in which the agent asks `question`, is told yes, and refunds each of the orders. */
function trial(question, orderIds) {
  const messages = [said('user', 'Refund it'), said('assistant', question), said('user', 'Yes')];
  const calls = orderIds.map((id, i) => called('refund', { id }, i + 1));
  return timelineOf(storeEvents([...messages, ...calls]));
}

test.each([
  {
    where: 'at a call, though words differ earlier',
    one: trial('Sure?', [1, 2]),
    other: trial('Really?', [1, 3]),
    index: 4,
  },
  {
    where: 'at words, where nothing else differs',
    one: trial('Sure?', [1]),
    other: trial('Really?', [1]),
    index: 1,
  },
  { where: 'where one ends', one: trial('Sure?', [1]), other: trial('Sure?', [1, 1]), index: 4 },
  { where: 'nowhere', one: trial('Sure?', []), other: trial('Sure?', []), index: 3 },
])('two trials first differ $where', ({ one, other, index }) => {
  expect(firstDifference(one, other)).toBe(index);
  expect(firstDifference(other, one)).toBe(index);
});
