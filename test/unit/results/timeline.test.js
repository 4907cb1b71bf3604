import { expect, test } from 'vitest';
import { timelineOf } from '../../../src/results/timeline.ts';
import { storeEvents } from '../../../src/transcript/record.ts';
import { called, said } from '../../support/results.js';

const at = (line) => ({ file: 'a.case.yaml', line });
const step = (title, line, role) => ({ type: 'step', title, role, ...at(line) });
const failure = (message, line) => ({ kind: 'check', message, ...at(line) });

test('checks stand where they ran, and each failure is there once', () => {
  const items = timelineOf({
    ...storeEvents([
      said('user', 'Refund it'),
      called('refund', {}, 1),
      step('VERIFY_TEXT', 2, 'observation'),
      { type: 'failure', ...failure('no such text', 2) },
      step('CLICK', 3, 'action'),
      { type: 'failure', ...failure('no such button', 3) },
    ]),
    checks: [
      { title: 'ASSERT_TOOL_CALL', after: 2, ...at(1) },
      { title: 'VERIFY_TEXT', after: 4, findings: [{ message: 'no such text' }], ...at(2) },
    ],
    failures: [failure('too slow', 9), failure('no such text', 2), failure('no such button', 3)],
  });
  const words = ({ type, title, check, failures, failure: own }) =>
    check
      ? [check.title, ...failures.map(({ message }) => message)].join(': ')
      : (own?.message ?? title ?? type);
  expect(items.map(words)).toEqual([
    'message',
    'call',
    'ASSERT_TOOL_CALL',
    'VERIFY_TEXT: no such text',
    'CLICK',
    'no such button',
    'too slow',
  ]);
});
