import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { StepFailure } from '../../../core/errors.ts';
import { code, count, listOf } from '../../../core/wording.ts';
import type { Locator } from '../selectors/locate.ts';
import { asRead } from '../selectors/selector.ts';
import type { PageView } from '../view.ts';
import { until } from '../wait.ts';

export interface Upload {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

const LISTED = 20;

/** Selects options by value or text. With `several`, an entry that is no option is read as a list with commas. */
export async function choose(
  view: PageView,
  element: Locator,
  wanted: string[],
  several: boolean,
): Promise<void> {
  const options = { timeout: view.timeoutMs };
  const isNative = await element.evaluate(
    (node) => (node instanceof HTMLLabelElement ? node.control : node) instanceof HTMLSelectElement,
  );
  if (!isNative) return chooseByRole(view, element, wanted);
  const indexes = await until<number[]>(view, async () => {
    const { multiple, offered } = await element.evaluate((node) => {
      const select = (node instanceof HTMLLabelElement ? node.control : node) as HTMLSelectElement;
      return {
        multiple: select.multiple,
        offered: [...select.options].map(({ value, label }) => ({ value, label })),
      };
    });
    const indexOf = (entry: string): number => {
      const byValue = offered.findIndex(({ value }) => value === entry);
      return byValue >= 0 ? byValue : offered.findIndex(({ label }) => asRead(label) === asRead(entry));
    };
    const entries = wanted.flatMap((entry) =>
      several && indexOf(entry) < 0 ? entry.split(',').map((part) => part.trim()) : [entry],
    );
    const missing = entries.filter((entry) => indexOf(entry) < 0).map((entry) => code(entry));
    if (missing.length > 0) {
      const evidence = offered.slice(0, LISTED).map(({ value, label }) => `${code(label)} (${code(value)})`);
      const message = `the dropdown has no option ${listOf(missing, 'or')}`;
      return { failure: new StepFailure(message, { evidence: evidence.join('\n') }) };
    }
    if (entries.length > 1 && !multiple)
      throw new StepFailure(`the dropdown takes one option, and ${count(entries.length, 'is', 'are')} given`);
    return { found: entries.map(indexOf) };
  });
  await element.selectOption(
    indexes.map((index) => ({ index })),
    options,
  );
}

/** A dropdown that is not a `<select>` is opened, and its options are clicked. */
async function chooseByRole(view: PageView, element: Locator, wanted: string[]): Promise<void> {
  const options = { timeout: view.timeoutMs };
  for (const name of wanted) {
    const isList = (await element.getAttribute('role', options)) === 'listbox';
    if (!isList && (await element.getAttribute('aria-expanded', options)) !== 'true')
      await element.click(options);
    const option = (isList ? element : view.frame)
      .getByRole('option', { name, exact: true })
      .and(view.frame.locator(':not(option)'));
    const failure = new StepFailure(
      `the element is no ${code('<select>')}, and shows no option ${code(name)}`,
    );
    await until<true>(view, async () => ((await option.count()) > 0 ? { found: true } : { failure }));
    if (wanted.length === 1 || (await option.getAttribute('aria-selected', options)) !== 'true')
      await option.click(options);
  }
}

export async function setChecked(
  element: Locator,
  checked: boolean,
  options: { timeout: number },
): Promise<void> {
  const isCleared = !checked && (await element.evaluate(clearRadio, undefined, options));
  if (isCleared) return;
  // A styled box hides its input, and a person clicks the label.
  const label = await element.evaluateHandle(
    (node) => {
      const isHidden =
        node.getBoundingClientRect().width <= 1 || getComputedStyle(node).visibility === 'hidden';
      return isHidden ? (node as HTMLInputElement).labels?.[0] : undefined;
    },
    undefined,
    options,
  );
  await (label.asElement() ?? element).setChecked(checked, options);
}

/** No click clears a radio button. */
function clearRadio(node: Element): boolean {
  const input = node instanceof HTMLLabelElement ? node.control : node;
  if (!(input instanceof HTMLInputElement && input.matches('[type=radio]:checked:enabled'))) return false;
  input.checked = false;
  for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Gives files to a file input, or to the chooser that a click on the element opens. */
export async function upload(view: PageView, element: Locator, files: (string | Upload)[]): Promise<void> {
  const options = { timeout: view.timeoutMs };
  const given = await ofOneKind(files);
  const input = await element.evaluate(
    (node) => {
      const control = node instanceof HTMLLabelElement ? node.control : node;
      return control?.matches('input[type=file]') ? { disabled: control.matches(':disabled') } : undefined;
    },
    undefined,
    options,
  );
  if (input?.disabled) throw new StepFailure('the file input is disabled');
  if (input) return element.setInputFiles(given, options);
  const opening = view.page.waitForEvent('filechooser', options).catch(() => undefined);
  await element.click(options);
  const chooser = await opening;
  if (!chooser)
    throw new StepFailure('the element is no file input, and a click on it opened no file chooser');
  await chooser.setFiles(given, options);
}

/** Playwright takes paths or contents, and no mix. */
async function ofOneKind(files: (string | Upload)[]): Promise<string[] | Upload[]> {
  if (files.every((file) => typeof file === 'string')) return files;
  return Promise.all(
    files.map(async (file) =>
      // With no type, Playwright goes by the name.
      typeof file === 'string'
        ? { name: path.basename(file), mimeType: '', buffer: await readFile(file) }
        : file,
    ),
  );
}
