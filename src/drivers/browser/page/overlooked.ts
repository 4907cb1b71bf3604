// What a person sees although Playwright finds nothing visible. A check of absence must not pass on it.
import type { Locator } from 'playwright';
import type { ElementTarget } from '../selectors/selector.ts';
import type { PageView } from '../view.ts';
import { readable, textAsWritten } from './text.ts';

/** `text=` reads the source, where a slot, a hidden part or an icon's title can break up the words. */
export async function showsWords({ frame }: PageView, { words = [] }: ElementTarget): Promise<boolean> {
  for (const { text, isWhole, within } of words)
    for (const element of await frame.locator(within).all()) {
      const [shown, wanted] = [await textAsWritten(element), readable(text)];
      const isShown = isWhole
        ? shown.split('\n').some((line) => readable(line) === wanted)
        : readable(shown).toLowerCase().includes(wanted.toLowerCase());
      if (isShown) return true;
    }
  return false;
}

/** An element has no box of its own where all its content is placed elsewhere, as a toast's is. */
export async function showsContent(matches: Locator): Promise<boolean> {
  if ((await matches.locator('*').filter({ visible: true }).count()) === 0) return false;
  return matches.evaluateAll((elements) =>
    elements.some(
      (element) =>
        getComputedStyle(element).overflow === 'visible' &&
        [...element.children].some(
          (child) => child.checkVisibility({ visibilityProperty: true }) && child.clientHeight > 0,
        ),
    ),
  );
}
