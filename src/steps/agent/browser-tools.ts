import type { TObject } from 'typebox';
import { StepFailure } from '../../core/errors.ts';
import type { JsonObject } from '../../core/json.ts';
import { anyText, fields, flag, integer, optional, type Static, text } from '../../core/schema/fields.ts';
import { code, count } from '../../core/wording.ts';
import type { AgentBrowser } from '../../drivers/browser/agent/agent-browser.ts';
import { snapshotParts } from '../../drivers/browser/agent/snapshot.ts';
import { pressing } from '../../drivers/browser/page/keys.ts';
import { expectState } from '../../drivers/browser/page/states.ts';
import type { Locator } from '../../drivers/browser/selectors/locate.ts';
import { parseTarget } from '../../drivers/browser/selectors/selector.ts';
import type { Limits, PageView } from '../../drivers/browser/view.ts';
import type { ToolDescription } from '../../drivers/gateway/declared.ts';

/** The actions that a browser tool can use. */
export interface BrowserActions {
  driver: AgentBrowser;
  limits: Limits;
  /** Treats what goes into a password field as a secret. */
  fill(element: Locator, text: string, view: PageView): Promise<void>;
  use<Value>(subject: string, work: (view: PageView) => Promise<Value>): Promise<Value>;
  /** Waits for the target's one element, then acts on it. */
  on(
    target: string,
    doing: string,
    act: (element: Locator, options: { timeout: number }, view: PageView) => Promise<unknown>,
  ): Promise<void>;
}

export interface BrowserTool extends ToolDescription {
  /** What it gives is added to the page's URL and title in the reply. */
  run(args: JsonObject, actions: BrowserActions): Promise<JsonObject | undefined>;
}

function tool<Args extends TObject>(
  name: string,
  description: string,
  args: Args,
  run: (args: Static<Args>, actions: BrowserActions) => Promise<unknown>,
): BrowserTool {
  // Models that know other browser tools add arguments such as `element`, which do no harm.
  const { properties, required } = JSON.parse(JSON.stringify(args));
  const inputSchema = { type: 'object', properties, ...(required && { required }) };
  return { name, description, inputSchema, run: run as BrowserTool['run'] };
}

const target = text(
  'The element: a reference from the last snapshot (e5), its role and name (button "Save"), or a CSS selector.',
);

export const BROWSER_TOOLS: readonly BrowserTool[] = [
  tool(
    'browser_navigate',
    'Opens a web page and waits for it to load.',
    fields({ url: text('An http or https URL, or a path on the site.') }),
    ({ url }, { driver, limits }) => driver.navigate(url, limits),
  ),
  tool(
    'browser_snapshot',
    'Reads the page: one line for each element, with its role, name, state, text and a reference to use as a target.',
    fields({ part: optional(integer('Which part of a long page to read. Default: 1.', 1)) }),
    async ({ part = 1 }, { use }) => {
      const parts = await use('the snapshot', snapshotParts);
      const snapshot = parts[part - 1];
      if (snapshot === undefined) throw new StepFailure(`the page has only ${count(parts.length, 'part')}`);
      return parts.length === 1 ? { snapshot } : { part, parts: parts.length, snapshot };
    },
  ),
  tool(
    'browser_click',
    'Clicks an element, such as a link, a button or a checkbox.',
    fields({ target }),
    ({ target }, { on }) => on(target, 'the click on', (element, options) => element.click(options)),
  ),
  tool(
    'browser_type',
    'Replaces the text in a field.',
    fields({
      target,
      text: anyText('The new text. Empty clears the field.'),
      submit: optional(flag('Whether to press Enter afterwards.')),
    }),
    ({ target, text, submit }, { on, fill }) =>
      on(target, 'typing into', async (element, options, view) => {
        await fill(element, text, view);
        if (submit) await element.press('Enter', options);
      }),
  ),
  tool(
    'browser_select',
    'Chooses an option of a select element.',
    fields({ target, option: anyText('The text or the value of the option.') }),
    ({ target, option }, { on }) =>
      on(target, `choosing ${code(option)} in`, (element, options) => element.selectOption(option, options)),
  ),
  tool('browser_hover', 'Moves the pointer over an element.', fields({ target }), ({ target }, { on }) =>
    on(target, 'hovering over', (element, options) => element.hover(options)),
  ),
  tool(
    'browser_press_key',
    'Presses a key or a shortcut in the element that has the focus.',
    fields({ key: text('Such as Enter, Escape, ArrowDown or Control+a.') }),
    ({ key }, { use }) =>
      use(`pressing ${code(key)}`, (view) => pressing(view, key, () => view.page.keyboard.press(key))),
  ),
  tool('browser_back', 'Goes back to the previous page.', fields({}), (_, { driver, limits }) =>
    driver.back(limits),
  ),
  tool(
    'browser_wait',
    'Waits until the page shows a text, or no longer shows it.',
    fields({ text: text('The text.'), gone: optional(flag('Whether to wait for it to disappear.')) }),
    ({ text: value, gone }, { use }) => {
      const state = gone ? 'TEXT_NOT_CONTAINS' : 'TEXT_CONTAINS';
      return use('the wait', (view) =>
        expectState(view, { state, target: parseTarget('body'), value, attribute: '' }),
      );
    },
  ),
];
