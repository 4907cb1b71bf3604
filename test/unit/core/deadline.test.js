import { getEventListeners } from 'node:events';
import { expect, test } from 'vitest';
import { onAbort } from '../../../src/core/deadline.ts';

test('only the work that still listens hears of an abort', () => {
  const controller = new AbortController();
  const heard = [];
  const [stopFirst] = ['first', 'second'].map((name) => onAbort(controller.signal, () => heard.push(name)));
  stopFirst();
  expect(getEventListeners(controller.signal, 'abort')).toHaveLength(1);
  controller.abort();
  expect(heard).toEqual(['second']);
});
