import { StepFailure } from '../../core/errors.ts';
import { choice, fields, integer, list, optional, text } from '../../core/schema/fields.ts';
import { code } from '../../core/wording.ts';
import { locate } from '../../drivers/browser/selectors/locate.ts';
import { defineStep } from '../define.ts';
import {
  browserAction,
  givenValues,
  isLiteral,
  limitsOf,
  sourceField,
  timeoutField,
  valued,
} from './fields.ts';
import { Selector, targetFor } from './target.ts';

export const switchFrame = defineStep({
  name: 'SWITCH_FRAME',
  summary: 'Moves later steps into an iframe of the current frame, or back out.',
  ...browserAction,
  writes: () => false,
  fields: fields(
    {
      target: optional(Selector),
      value: optional(choice(['main', 'parent'], 'main is the page, and parent is one frame up.')),
      ...timeoutField,
    },
    { atLeastOneOf: ['target', 'value'] },
  ),
  act(step, trial, site) {
    // No iframe is a <main>, so the word can only mean the page.
    const { target, value } = step.target === 'main' ? { target: undefined, value: 'main' } : step;
    return trial.browser.use('the switch of frames', limitsOf(step, trial), async (view) => {
      if (value)
        view.tab.frame = (value === 'parent' && view.tab.frame.parentFrame()) || view.page.mainFrame();
      if (target === undefined) return;
      const options = { timeout: view.timeoutMs };
      const resolved = targetFor(target, trial, site);
      const element = await (await locate(view, resolved)).elementHandle(options);
      // A lazy frame loads only once it is in view.
      await element?.scrollIntoViewIfNeeded(options);
      const frame = await element?.contentFrame();
      if (!frame) throw new StepFailure(`${code(resolved.name)} is not an iframe`);
      const hasSource = /^(?!about:|javascript:)./.test((await element?.getAttribute('src')) ?? '');
      if (hasSource)
        await frame.waitForURL(({ href }) => href !== 'about:blank', {
          ...options,
          waitUntil: 'domcontentloaded',
        });
      if (frame.url().startsWith('chrome-error:'))
        throw new StepFailure(`the page in ${code(resolved.name)} could not be opened`);
      view.tab.frame = frame;
    });
  },
});

const LONGEST_SIDE = 10_000;
const SIZES = `write width and height, such as 1280x720, each at most ${LONGEST_SIDE}`;

function sizeOf(values: string[]): { width: number; height: number } | undefined {
  const [width = 0, height = 0] =
    /^\s*(\d+)\s*[x×*, ]\s*(\d+)\s*$/i.exec(values.join())?.slice(1).map(Number) ?? [];
  return [width, height].every((side) => side >= 1 && side <= LONGEST_SIDE) ? { width, height } : undefined;
}

export const setWindowSize = defineStep({
  name: 'SET_WINDOW_SIZE',
  summary: 'Sets the size of the page.',
  ...valued,
  writes: () => false,
  fields: fields(
    {
      value: optional(list(text('A size.'), 'Width and height in pixels: 1280x720 or 1280,720.')),
      width: optional(integer('In pixels.', 1, LONGEST_SIDE)),
      height: optional(integer('In pixels.', 1, LONGEST_SIDE)),
      ...sourceField,
      ...timeoutField,
    },
    { exactlyOneOf: ['value', 'width'] },
  ),
  validate(step, load) {
    valued.validate(step, load);
    if ((step.width === undefined) !== (step.height === undefined))
      load.problem('width and height go together', [], 'give both, or value: 1280x720');
    if (step.value && isLiteral(step) && !sizeOf(step.value))
      load.problem(`${step.value} is not a size`, ['value'], SIZES);
  },
  act(step, trial) {
    const values = step.value ? givenValues(step, trial) : [`${step.width}x${step.height}`];
    const size = sizeOf(values);
    if (!size) throw new StepFailure(`${code(values.join())} is not a size; ${SIZES}`);
    return trial.browser.resize(size, limitsOf(step, trial));
  },
});

export const close = defineStep({
  name: 'CLOSE',
  summary: 'Closes the browser, so that a later LAUNCH starts afresh, or only the current popup.',
  ...browserAction,
  fields: fields({
    value: optional(
      choice(['browser', 'popup', 'tab'], 'What to close. A tab is a popup. Default: browser.'),
    ),
    ...timeoutField,
  }),
  act: (step, trial) =>
    (step.value ?? 'browser') === 'browser'
      ? trial.browser.startOver(limitsOf(step, trial))
      : trial.browser.use('closing the popup', limitsOf(step, trial), async ({ tab }) => {
          if (!tab.isPopup) throw new StepFailure('no popup is open');
          await tab.page.close();
        }),
});
