import type { Locator } from 'playwright';
import { forPlaywright, partsOf, type Strategy } from '../selectors/selector.ts';
import type { PageView } from '../view.ts';
import { STRING, selectorsOf } from './filters.ts';

/** Where a click leads, or that a field hides what is typed. */
const PROMISED = new RegExp(
  String.raw`\[(?:href|formaction|action)\s*[~|^$*]?=\s*(?:${STRING}|[^\]]*)\]|\[type=["']?password["']?\]`,
  'g',
);
const NAMED_ROLE = /^role=.*\[name/;

/** Whether the element is, or stands inside, each thing that its selector asked for and the page can confirm. */
export async function keepsContainers(
  { frame }: PageView,
  strategies: Strategy[],
  element: Locator,
): Promise<boolean> {
  const selectors = selectorsOf(strategies);
  const isWithin = async (outer: Locator): Promise<boolean> =>
    (await outer.or(outer.locator('*')).and(element).count()) > 0;
  for (const filter of selectors.flatMap((one) => one.match(PROMISED) ?? []))
    if (!(await isWithin(frame.locator(filter)))) return false;
  // A container that is still there has not been renamed, and one that is known by its name cannot be.
  for (const container of selectors.flatMap(containersOf)) {
    const outer = frame.locator(forPlaywright(container));
    if ((NAMED_ROLE.test(container) || (await outer.count()) > 0) && !(await isWithin(outer))) return false;
  }
  return true;
}

/** What a selector looks inside: each link of a chain but the last, and an id that leads it. */
function containersOf(selector: string): string[] {
  return [
    ...partsOf(selector).slice(0, -1),
    ...(/^#[\w-]+(?=\s*>(?!>)|\s+[^\s>+~])/.exec(selector) ?? []),
  ].filter((part) => !/^(nth=|visible=|internal:|xpath=|\.\.)/.test(part));
}
