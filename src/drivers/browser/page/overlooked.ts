// What a person sees although Playwright finds nothing visible. A check of absence must not pass on it.
import type { Frame, Locator } from 'playwright';
import type { ElementTarget } from '../selectors/selector.ts';
import type { PageView } from '../view.ts';
import { readable, textAsWritten } from './text.ts';

/**
 * `text=` reads the source, where a slot, a hidden part or an icon's title can break up the words, and it
 * stops at a frame. `hasNoMatch` says that it found nothing, not even something hidden.
 */
export async function showsWords(
  { frame }: PageView,
  { words = [] }: ElementTarget,
  hasNoMatch: boolean,
): Promise<boolean> {
  for (const { text, isWhole, within } of words) {
    const wanted = readable(text);
    const hasWords = (shown: string): boolean =>
      isWhole
        ? shown.split('\n').some((line) => readable(line) === wanted)
        : readable(shown).toLowerCase().includes(wanted.toLowerCase());
    for (const element of await frame.locator(within).all()) {
      if (hasNoMatch && hasWords(await textAsWritten(element))) return true;
      if (await showsInFrames(frame, element, hasWords)) return true;
    }
  }
  return false;
}

/** Whether a visible frame in the element, at any depth, has such a text. A payment form shows its errors in one. */
export async function showsInFrames(
  parent: Frame,
  element: Locator,
  fits: (text: string) => boolean,
): Promise<boolean> {
  if (parent.childFrames().length === 0) return false;
  const owners = element.locator(':scope:is(iframe, frame), iframe, frame').filter({ visible: true });
  for (const owner of await owners.elementHandles()) {
    const frame = await owner.contentFrame();
    // A lazy frame has no document until it is scrolled to.
    if (!frame?.url()) continue;
    const root = frame.locator(':root');
    if (fits(await textAsWritten(root)) || (await showsInFrames(frame, root, fits))) return true;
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
