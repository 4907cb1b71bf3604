import type { Locator } from 'playwright';
import { parseJson } from '../../../core/json.ts';
import { hasPlaceholder } from '../../../core/template/syntax.ts';
import { printable } from '../../../core/wording.ts';
import { findOnce } from '../selectors/locate.ts';
import { forPlaywright, inQuotes, parseTarget } from '../selectors/selector.ts';
import type { PageView } from '../view.ts';
import { propose } from './proposals.ts';

const LONGEST_NAME = 80;
const MOST_SCOPES = 24;

export interface SelectorOptions {
  mayBeHidden: boolean;
  /** For a check of its text, or a box whose text is other things' labels. */
  notByText: boolean;
  holdsSecret(text: string): boolean;
}

/** The most resilient selector by which replay finds this element and no other. */
export async function chooseSelector(
  view: PageView,
  element: Locator,
  options: SelectorOptions,
): Promise<string | undefined> {
  if ((await element.count()) !== 1) return undefined;
  const { testId, text, id, attributes, classes, scopes, paths } = await element.evaluate(propose);
  const worded = [...(await byRole(element)), ...text];
  const isUsable = (selector: string): boolean =>
    !hasPlaceholder(selector) &&
    printable(selector) === selector &&
    !/[\ufdd0\ufdd1]/.test(selector) &&
    !options.holdsSecret(selector);
  const isIt = async (found: Locator): Promise<boolean> => (await found.and(element).count()) === 1;
  const first = async (selectors: string[]): Promise<string | undefined> => {
    for (const selector of selectors.filter(isUsable)) {
      const seen = await findOnce(view, parseTarget(selector), options.mayBeHidden).catch(() => ({}));
      if ('found' in seen && (await isIt(seen.found as Locator))) return selector;
    }
    return undefined;
  };
  const within = async (selectors: string[]): Promise<string | undefined> => {
    const fitting: string[] = [];
    for (const selector of selectors)
      if (await isIt(view.frame.locator(forPlaywright(selector))).catch(() => false)) fitting.push(selector);
    const near = [...new Set(scopes)].slice(0, MOST_SCOPES);
    return first(fitting.slice(0, 2).flatMap((own) => near.map((scope) => `${scope} >> ${own}`)));
  };
  const strong = options.notByText
    ? [...testId, ...id, ...attributes, ...worded]
    : [...testId, ...worded, ...id, ...attributes];
  return (
    (await first(strong)) ??
    (await within(strong)) ??
    (await first(classes)) ??
    (await within(classes)) ??
    (await first(paths))
  );
}

/** Playwright's own reading of the role and name, which is the one that `role=` goes by. */
async function byRole(element: Locator): Promise<string[]> {
  const [line = ''] = (await element.ariaSnapshot()).split('\n');
  const [, isQuoted, role, json] = /^- (')?([a-z]+) ("(?:\\.|[^"\\])*")/.exec(line) ?? [];
  const name = json && parseJson(isQuoted ? json.replaceAll("''", "'") : json);
  const isFit = typeof name === 'string' && name.length <= LONGEST_NAME && !/\p{Co}/u.test(name);
  return isFit ? [`role=${role}[name="${inQuotes(name)}"]`] : [];
}
