import { StepFailure } from '../../core/errors.ts';
import { fields, flag, optional, text } from '../../core/schema/fields.ts';
import { MASK, redact, registerTrialSecret } from '../../core/secrets/secrets.ts';
import { code } from '../../core/wording.ts';
import { fillWithKey, pressing, shortcutOf } from '../../drivers/browser/page/keys.ts';
import { READ } from '../../drivers/browser/page/text.ts';
import type { Locator } from '../../drivers/browser/selectors/locate.ts';
import { probe } from '../../drivers/browser/selectors/probes.ts';
import { untraced } from '../../drivers/browser/trace/untraced.ts';
import type { PageView } from '../../drivers/browser/view.ts';
import { until, withPageTimeout } from '../../drivers/browser/wait.ts';
import type { StepSite, TrialContext } from '../context.ts';
import { defineStep, type StepDeclaration } from '../define.ts';
import { browserAction, givenValue, limitsOf, sourceField, timeoutField, Value, valued } from './fields.ts';
import { actOn, Selector } from './target.ts';

/** A shorter password is test data for validation, and masking it would garble every report. */
const SHORTEST_PASSWORD = 4;

/** Neither probe holds while the page is drawing the field again. */
function isPassword(element: Locator, view: PageView): Promise<boolean> {
  return until<boolean>(view, async () => {
    if (await probe(element, 'no-password')) return { found: false };
    if (await probe(element, 'password')) return { found: true };
    return { failure: new StepFailure('the field has left the page') };
  });
}

/** What is typed into a password field is a secret, wherever it came from. */
export async function fill(
  element: Locator,
  value: string,
  { browser }: TrialContext,
  view: PageView,
  keyByKey = false,
): Promise<void> {
  const options = { timeout: view.timeoutMs };
  const noteSecret = async (asks: () => Promise<boolean>): Promise<void> => {
    if (value.length >= SHORTEST_PASSWORD && redact(value) !== MASK && (await asks()))
      registerTrialSecret(value);
    if (redact(value) !== value) browser.disableScreenshots();
  };
  await withPageTimeout(view, probe(element, 'focus'));
  await noteSecret(() => isPassword(element, view));
  try {
    if (keyByKey) await element.clear(options);
    await (keyByKey ? element.pressSequentially(value, options) : fillWithKey(view, element, value));
  } finally {
    // Some fields hide their text only once there is some. One that has gone with its page cannot say.
    const looking = noteSecret(() => probe(element, 'password')).then(() => noteCutSecret(element, value));
    await withPageTimeout(view, looking).catch(() => {});
  }
}

/** A field's `maxlength` keeps only the start of a secret. */
async function noteCutSecret(element: Locator, value: string): Promise<void> {
  if (redact(value) === value || !(await probe(element, 'full'))) return;
  const kept = await untraced(element, () => element.inputValue(READ));
  if (kept.length >= SHORTEST_PASSWORD && redact(kept) === kept && value.startsWith(kept))
    registerTrialSecret(kept);
}

export const enterValue = defineStep({
  name: 'ENTER_VALUE',
  aliases: ['INPUT_TEXT'],
  summary: 'Replaces what a field or a rich-text editor holds.',
  ...valued,
  fields: fields({
    target: Selector,
    value: Value,
    keyByKey: optional(flag('Presses a key for each character, for a field that builds its text from keys.')),
    ...sourceField,
    ...timeoutField,
  }),
  act(step, trial, site) {
    const value = givenValue(step, trial);
    // Before the field is looked for, since its own record may show the text.
    trial.locators.typed.add(value);
    return actOn(step, trial, site, 'typing into', (element, _, view) =>
      fill(element, value, trial, view, step.keyByKey),
    );
  },
});

export const clearInputText = defineStep({
  name: 'CLEAR_INPUT_TEXT',
  summary: 'Empties a field or a rich-text editor.',
  ...browserAction,
  fields: fields({ target: Selector, ...timeoutField }),
  act: (step, trial, site) =>
    actOn(step, trial, site, 'clearing', (element, _, view) => fill(element, '', trial, view)),
});

function press(
  written: string,
  { target, timeoutMs }: { target?: Selector; timeoutMs?: number },
  trial: TrialContext,
  site: StepSite,
): Promise<void> {
  const key = shortcutOf(written);
  const doing = `pressing ${code(written)}`;
  return target === undefined
    ? trial.browser.use(doing, limitsOf({ timeoutMs }, trial), (view) =>
        pressing(view, key, () => withPageTimeout(view, view.page.keyboard.press(key))),
      )
    : actOn({ target, timeoutMs }, trial, site, `${doing} in`, (element, options, view) =>
        pressing(view, key, () => element.press(key, options)),
      );
}

const Key = text('A key or a shortcut, such as Tab, ArrowDown or Control+k.');

export const pressKey = defineStep({
  name: 'PRESS_KEY',
  summary: 'Presses a key or a shortcut, in an element or wherever the focus is.',
  ...valued,
  fields: fields(
    { target: optional(Selector), value: optional(Key), key: optional(Key), ...sourceField, ...timeoutField },
    { exactlyOneOf: ['value', 'key'] },
  ),
  act: (step, trial, site) => press(step.key ?? givenValue(step, trial), step, trial, site),
});

function keyStep(name: string, key: string): StepDeclaration {
  return defineStep({
    name,
    summary: `Presses ${key}, in an element or wherever the focus is.`,
    ...browserAction,
    fields: fields({ target: optional(Selector), ...timeoutField }),
    act: (step, trial, site) => press(key, step, trial, site),
  });
}

export const pressEnter = keyStep('PRESS_ENTER_KEY', 'Enter');
export const pressEscape = keyStep('PRESS_ESCAPE_KEY', 'Escape');
