import { StepFailure } from '../../core/errors.ts';
import { anyText, choice, fields, list, optional } from '../../core/schema/fields.ts';
import { code } from '../../core/wording.ts';
import { locate } from '../../drivers/browser/selectors/locate.ts';
import { withPageTimeout } from '../../drivers/browser/wait.ts';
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
import { actOn, Selector, targetFor } from './target.ts';

const clicking = {
  ...browserAction,
  fields: fields({
    target: Selector,
    modifiers: optional(
      list(
        choice(['Shift', 'Control', 'Alt', 'Meta', 'ControlOrMeta'], 'A key.'),
        'Keys to hold down meanwhile.',
      ),
    ),
    ...timeoutField,
  }),
};

export const click = defineStep({
  name: 'CLICK',
  summary: 'Clicks an element, once it is visible, enabled and not covered.',
  ...clicking,
  act: (step, trial, site) =>
    actOn(step, trial, site, 'the click on', (element, options) =>
      element.click({ ...options, modifiers: step.modifiers }),
    ),
});

export const doubleTap = defineStep({
  name: 'DOUBLE_TAP',
  aliases: ['DOUBLE_CLICK'],
  summary: 'Double-clicks an element.',
  ...clicking,
  act: (step, trial, site) =>
    actOn(step, trial, site, 'the double click on', (element, options) =>
      element.dblclick({ ...options, modifiers: step.modifiers }),
    ),
});

export const rightClick = defineStep({
  name: 'RIGHT_CLICK',
  summary: 'Clicks an element with the right button.',
  ...clicking,
  act: (step, trial, site) =>
    actOn(step, trial, site, 'the right click on', (element, options) =>
      element.click({ ...options, modifiers: step.modifiers, button: 'right' }),
    ),
});

export const hover = defineStep({
  name: 'HOVER',
  summary: 'Puts the pointer on an element, and leaves it there.',
  ...browserAction,
  fields: fields({ target: Selector, ...timeoutField }),
  act: (step, trial, site) =>
    actOn(step, trial, site, 'hovering over', (element, options) => element.hover(options)),
});

/** Libraries that follow the pointer start a drag only after several moves. */
const DRAG_MOVES = 10;

export const dragDrop = defineStep({
  name: 'DRAG_DROP',
  aliases: ['DRAG_AND_DROP'],
  summary: 'Drags an element onto the one that `value` selects.',
  ...browserAction,
  fields: fields(
    { target: Selector, value: optional(Selector), to: optional(Selector), ...timeoutField },
    { exactlyOneOf: ['value', 'to'] },
  ),
  act(step, trial, site) {
    const [from, to] = [
      targetFor(step.target, trial, site),
      targetFor(step.value ?? step.to ?? '', trial, site),
    ];
    return trial.browser.use(`dragging ${code(from.name)}`, limitsOf(step, trial), async (view) => {
      const dragged = await locate(view, from);
      await dragged.dragTo(await locate(view, to), { steps: DRAG_MOVES, timeout: view.timeoutMs });
    });
  },
});

type ScrollPosition = 'top' | 'bottom' | 'up' | 'down' | { left?: number; top: number };
const POSITIONS = 'write x,y in pixels, top, bottom, up or down';

function positionOf(values: string[]): ScrollPosition | undefined {
  const written = values.join().trim().toLowerCase();
  if (/^(top|bottom|up|down)$/.test(written)) return written as ScrollPosition;
  const [, x, y] = /^(?:(-?\d+(?:\.\d+)?)(?:px)?\s*,\s*)?(-?\d+(?:\.\d+)?)(?:px)?$/.exec(written) ?? [];
  return y === undefined ? undefined : { ...(x && { left: Number(x) }), top: Number(y) };
}

/** Runs in the page. It ends after the next frame, by when the page has had its scroll event. */
function scrollInPage(node: Element, position: ScrollPosition | undefined): Promise<unknown> {
  const isPage =
    node === document.documentElement || (node === document.body && node.scrollHeight <= node.clientHeight);
  const box = isPage ? (document.scrollingElement ?? node) : node;
  const { scrollTop, scrollHeight, clientHeight } = box;
  const tops = { top: 0, bottom: scrollHeight, up: scrollTop - clientHeight, down: scrollTop + clientHeight };
  if (position === undefined)
    node.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  else
    box.scrollTo({
      ...(typeof position === 'string' ? { top: tops[position] } : position),
      behavior: 'instant',
    });
  // A frame that is out of sight is never painted.
  return new Promise((resolve) => [requestAnimationFrame(resolve), setTimeout(resolve, 200)]);
}

export const scroll = defineStep({
  name: 'SCROLL',
  summary: 'Scrolls the page or an element to a position, or an element into view.',
  ...valued,
  fields: fields({
    target: optional(Selector),
    value: optional(list(anyText('A position.'), 'x,y in pixels, top, bottom, up or down.')),
    ...sourceField,
    ...timeoutField,
  }),
  validate(step, load) {
    valued.validate(step, load);
    if (step.value && isLiteral(step) && !positionOf(step.value))
      load.problem(`${step.value} is not a position`, ['value'], POSITIONS);
  },
  async act(step, trial, site) {
    const values = givenValues(step, trial);
    const position = positionOf(values);
    if (step.value && !position)
      throw new StepFailure(`${code(values.join())} is not a position; ${POSITIONS}`, { at: ['value'] });
    const { target } = step;
    if (target !== undefined)
      await actOn({ ...step, target }, trial, site, 'scrolling', (element, options) =>
        element.evaluate(scrollInPage, position, options),
      );
    else
      await trial.browser.use('scrolling', limitsOf(step, trial), (view) =>
        withPageTimeout(view, view.frame.locator('xpath=/*').evaluate(scrollInPage, position ?? 'down')),
      );
  },
});
