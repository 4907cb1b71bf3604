import { choice, fields, optional } from '../../core/schema/fields.ts';
import { code } from '../../core/wording.ts';
import { expectState, meansNoMatch } from '../../drivers/browser/page/states.ts';
import { defineStep } from '../define.ts';
import { browserAction, limitsOf, timeoutField } from './fields.ts';
import { requireMatchable, Selector, targetFor } from './target.ts';

const ElementState = choice(
  [
    'VISIBLE',
    'HIDDEN',
    'PRESENT',
    'ABSENT',
    'ATTACHED',
    'DETACHED',
    'ENABLED',
    'DISABLED',
    'CHECKED',
    'UNCHECKED',
  ],
  'What to wait for. ATTACHED is PRESENT, and DETACHED is ABSENT. Default: VISIBLE.',
);

export const waitForElement = defineStep({
  name: 'WAIT_FOR_ELEMENT',
  summary: 'Waits until an element is in a state, and ends the trial if it never is.',
  ...browserAction,
  writes: () => false,
  fields: fields(
    { target: Selector, state: optional(ElementState), value: optional(ElementState), ...timeoutField },
    { atMostOneOf: ['state', 'value'] },
  ),
  act(step, trial, site) {
    const written = step.state ?? step.value ?? 'VISIBLE';
    const state = written === 'ATTACHED' ? 'PRESENT' : written === 'DETACHED' ? 'ABSENT' : written;
    const target = targetFor(step.target, trial, site);
    if (meansNoMatch(state, '')) requireMatchable(step.target, target, trial);
    return trial.browser.use(`the wait for ${code(target.name)}`, limitsOf(step, trial), (view) =>
      expectState(view, { state, target, value: '', attribute: '' }),
    );
  },
});

const LoadState = choice(
  ['load', 'domcontentloaded', 'networkidle', 'DOM_CONTENT_LOADED', 'NETWORK_IDLE'],
  'How far the page must have loaded. Default: load.',
);

export const waitForLoadState = defineStep({
  name: 'WAIT_FOR_LOAD_STATE',
  summary: 'Waits until the page, or the current frame, has loaded.',
  ...browserAction,
  writes: () => false,
  fields: fields(
    { state: optional(LoadState), value: optional(LoadState), ...timeoutField },
    { atMostOneOf: ['state', 'value'] },
  ),
  act(step, trial) {
    const state = (step.state ?? step.value ?? 'load').toLowerCase().replaceAll('_', '');
    return trial.browser.use(`the wait for ${code(state)}`, limitsOf(step, trial), ({ frame, timeoutMs }) =>
      frame.waitForLoadState(state as 'load' | 'domcontentloaded' | 'networkidle', { timeout: timeoutMs }),
    );
  },
});
