import type { Locator } from 'playwright';
import { StepFailure } from '../../../core/errors.ts';
import { findRegex } from '../../../core/match/regex.ts';
import { plainPattern } from '../../../core/text/plain.ts';
import { code, count, show } from '../../../core/wording.ts';
import { allMatches, findOnce, healing, leadingMatches, nothingMatches } from '../selectors/locate.ts';
import type { ElementTarget } from '../selectors/selector.ts';
import type { PageView } from '../view.ts';
import { type PollResult, until } from '../wait.ts';
import { brokenPage, missingData } from './broken-page.ts';
import { showsContent, showsInFrames, showsWords } from './overlooked.ts';
import { settle } from './settle.ts';
import { READ, readable, textAsWritten, textOf, textsOf } from './text.ts';

export const STATES = [
  'VISIBLE',
  'HIDDEN',
  'PRESENT',
  'ABSENT',
  'COUNT_EQUALS',
  'COUNT_AT_LEAST',
  'ENABLED',
  'DISABLED',
  'CHECKED',
  'UNCHECKED',
  'FOCUSED',
  'TEXT_CONTAINS',
  'TEXT_NOT_CONTAINS',
  'TEXT_EQUALS',
  'TEXT_MATCHES',
  'TEXTS_EQUAL',
  'VALUE_CONTAINS',
  'VALUE_EQUALS',
  'VALUE_MATCHES',
  'ATTRIBUTE_CONTAINS',
  'ATTRIBUTE_EQUALS',
  'ATTRIBUTE_MATCHES',
  'URL_CONTAINS',
  'URL_NOT_CONTAINS',
  'URL_EQUALS',
  'URL_MATCHES',
  'TITLE_CONTAINS',
  'TITLE_EQUALS',
  'TITLE_MATCHES',
] as const;
export type State = (typeof STATES)[number];

export interface Expectation {
  state: State;
  target: ElementTarget;
  value: string;
  /** For TEXTS_EQUAL. */
  texts?: string[];
  attribute: string;
}

export const takesValue = (state: State): boolean => /_(CONTAINS|EQUALS?|MATCHES|AT_LEAST)$/.test(state);
export const isAboutPage = (state: State): boolean => /^(URL|TITLE)_/.test(state);

export const meansNoMatch = (state: State, value: string): boolean =>
  state === 'COUNT_EQUALS' ? Number(value) === 0 : state === 'HIDDEN' || state === 'ABSENT';

const isNegative = ({ state, value, texts }: Expectation): boolean =>
  meansNoMatch(state, value) ||
  state.includes('_NOT_') ||
  (state === 'TEXT_EQUALS' && value === '') ||
  texts?.length === 0;
const mayMeanAbsence = (state: State): boolean => /HIDDEN|ABSENT|NOT_|COUNT_|TEXTS_/.test(state);

const HOLDS = { found: true } as const;

/** Waits until the expectation holds, or fails with what was there instead. */
export async function expectState(view: PageView, expectation: Expectation): Promise<void> {
  const wait = (target: ElementTarget): Promise<true> =>
    until(view, () => check(view, { ...expectation, target }));
  const { state, target } = expectation;
  view.onlyLooks = true;
  if (isNegative(expectation)) await settle(view);
  await (isAboutPage(state) || mayMeanAbsence(state) ? wait(target) : healing(view, target, 'assert', wait));
}

/** If the page shows the expected content, the case expects this page, even with an error status. */
async function check(view: PageView, expectation: Expectation): Promise<PollResult<true>> {
  const seen = await poll(view, expectation);
  if (!('found' in seen)) return seen;
  const { state } = expectation;
  const isAboutNothing = isNegative(expectation);
  if (!isAboutNothing) view.tab.redirectedTo = undefined;
  if (!isAboutNothing && !state.startsWith('URL_')) {
    view.tab.serverError = undefined;
    view.tab.problems.forget();
    return seen;
  }
  // A page that has yet to draw anything may well have the right URL.
  const broken = isAboutNothing || view.tab.serverError ? await brokenPage(view) : undefined;
  const failure = broken ?? (isAboutNothing ? await missingData(view) : undefined);
  return failure ? { failure } : seen;
}

async function poll(view: PageView, expectation: Expectation): Promise<PollResult<true>> {
  const { state, target, value } = expectation;
  const name = code(target.name);
  const unless = (holds: boolean, message: string): PollResult<true> =>
    holds ? HOLDS : { failure: new StepFailure(message, { like: `${state} ${target.name}` }) };
  if (state.startsWith('URL_')) return compare('the URL', view.page.url(), expectation);
  if (state.startsWith('TITLE_')) return compare('the title', await view.page.title(), expectation);
  // What is missing from half a page may be in the other half.
  if (mayMeanAbsence(state)) await view.frame.waitForLoadState('domcontentloaded', READ);
  let matches: Promise<Locator> | undefined;
  const all = (): Promise<Locator> => {
    matches ??= (mayMeanAbsence(state) ? allMatches : leadingMatches)(view, target);
    return matches;
  };
  const present = async (): Promise<number> => (await all()).count();
  const visible = async (): Promise<number> => (await all()).filter({ visible: true }).count();
  if (meansNoMatch(state, value) && (await visible()) === 0) {
    const isShown =
      (await showsWords(view, target, (await present()) === 0)) || (await showsContent(await all()));
    if (isShown)
      return unless(
        false,
        `${name} is visible, expected it to be ${state === 'HIDDEN' ? 'hidden' : 'absent'}`,
      );
  }
  switch (state) {
    case 'PRESENT':
      return (await present()) > 0 ? HOLDS : { failure: nothingMatches(view, target) };
    case 'ABSENT':
      return unless((await present()) === 0, `${name} is on the page, expected it to be absent`);
    case 'HIDDEN':
      return unless((await visible()) === 0, `${name} is visible, expected it to be hidden`);
    case 'VISIBLE':
      if ((await visible()) > 0) return HOLDS;
      break;
    case 'COUNT_EQUALS':
    case 'COUNT_AT_LEAST': {
      const shown = await visible();
      const isExact = state === 'COUNT_EQUALS';
      const message = `${name} matches ${count(shown, 'visible element')}, expected ${isExact ? '' : 'at least '}${value}`;
      return unless(isExact ? shown === Number(value) : shown >= Number(value), message);
    }
    case 'TEXTS_EQUAL': {
      const { texts = [] } = expectation;
      const shown = (await textsOf((await all()).filter({ visible: true }))).map(readable);
      const holds = shown.length === texts.length && texts.every((text, i) => readable(text) === shown[i]);
      return unless(holds, `the texts of ${name} were ${show(shown, 300)}, expected ${show(texts, 300)}`);
    }
  }
  // Text that nobody can see proves nothing, but a styled checkbox or a hidden field still has its state.
  const element = await findOnce(view, target, /^(VALUE_|ATTRIBUTE_|(UN)?CHECKED)/.test(state));
  if (!('found' in element)) return element;
  const { found } = element;
  switch (state) {
    case 'VISIBLE':
      return HOLDS;
    case 'ENABLED':
      return unless(await found.isEnabled(READ), `${name} is disabled, expected it to be enabled`);
    case 'DISABLED':
      return unless(await found.isDisabled(READ), `${name} is enabled, expected it to be disabled`);
    case 'FOCUSED':
      return unless(await found.evaluate(hasFocus, undefined, READ), `${name} does not have the focus`);
    case 'CHECKED':
      return unless(await found.isChecked(READ), `${name} is not checked, expected it to be`);
    case 'UNCHECKED':
      return unless(!(await found.isChecked(READ)), `${name} is checked, expected it not to be`);
  }
  if (state.startsWith('TEXT_')) {
    const text = await textOf(found);
    const seen = compare(`the text of ${name}`, text, expectation);
    if (state !== 'TEXT_NOT_CONTAINS' || !('found' in seen)) return seen;
    const expected = `expected it not to contain ${show(value)}`;
    if (await showsRestyled(found, text, value))
      return unless(false, `the text of ${name} was ${show(text, 300)}, ${expected}`);
    const isFramed = await showsInFrames(view.frame, found, (shown) =>
      readable(shown).includes(readable(value)),
    );
    return unless(!isFramed, `a frame inside ${name} shows the text, ${expected}`);
  }
  if (state.startsWith('VALUE_'))
    return compare(`the value of ${name}`, await found.inputValue(READ), expectation);
  const attribute = await found.getAttribute(expectation.attribute, READ);
  const subject = `the attribute ${code(expectation.attribute)} of ${name}`;
  return attribute === null
    ? unless(false, `${subject} is missing`)
    : compare(subject, attribute, expectation);
}

/** Whether the page shows these very words, in the letter case that `text-transform` gives them. */
async function showsRestyled(element: Locator, shown: string, words: string): Promise<boolean> {
  if (!readable(shown).toUpperCase().includes(readable(words).toUpperCase())) return false;
  return readable(await textAsWritten(element)).includes(readable(words));
}

/** Runs in the page. `:focus` would not hold in a window that is not in front. */
function hasFocus(node: Element): boolean {
  const field = (node instanceof HTMLLabelElement && node.control) || node;
  return (field.getRootNode() as Document | ShadowRoot).activeElement === field;
}

/** `/login?next=/orders` is not the page of orders. */
function hasOutsideQuery(url: string, path: string): boolean {
  const pieces = url.split(path);
  return pieces.some((_, i) => i > 0 && !/\?[^#]*$/.test(pieces.slice(0, i).join(path)));
}

function compare(subject: string, actual: string, { state, value, target }: Expectation): PollResult<true> {
  const fold = (text: string): string => {
    if (state.startsWith('URL_')) return decodedUrl(text);
    return /^(TEXT|TITLE)_/.test(state) ? readable(text) : text.normalize();
  };
  if (state.endsWith('_MATCHES')) {
    // A pattern may be written for the text as it stands, with its own quotes and line breaks.
    if (
      findRegex(value, actual) ||
      [value, plainPattern(value)].some((pattern) => findRegex(pattern, fold(actual)))
    )
      return HOLDS;
    const message = `${subject} was ${show(actual, 300)}, expected it to match ${code(value)}`;
    return { failure: new StepFailure(message, { like: `${state} ${target.name} ${value}` }) };
  }
  const [seen, wanted] = [fold(actual), fold(value)];
  // A form writes a space as a plus.
  const spellings = state.startsWith('URL_') ? [seen, fold(actual.replaceAll('+', ' '))] : [seen];
  const has = spellings.some((text) => text.includes(wanted));
  const wantsPath = state === 'URL_CONTAINS' && wanted.startsWith('/');
  if (wantsPath && has && !spellings.some((url) => hasOutsideQuery(url, wanted))) {
    const message = `${subject} was ${show(actual, 300)}, expected it to contain ${show(value)} outside its query`;
    return { failure: new StepFailure(message, { like: `${state} ${value}` }) };
  }
  const [holds, expected] = state.endsWith('_NOT_CONTAINS')
    ? [!has, 'it not to contain ']
    : state.endsWith('_CONTAINS')
      ? [has, 'it to contain ']
      : [seen === wanted, ''];
  if (holds) return HOLDS;
  const message = `${subject} was ${show(actual, 300)}, expected ${expected}${show(value)}`;
  return { failure: new StepFailure(message, { like: `${state} ${target.name} ${value}` }) };
}

function decodedUrl(url: string): string {
  return url
    .replace(/(%[0-9a-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString())
    .normalize();
}
