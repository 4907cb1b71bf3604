import type { Locator } from 'playwright';
import type { Strategy } from '../selectors/selector.ts';
import type { PageView } from '../view.ts';

/** In CSS pixels, from the top left of the frame's document. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The share of the area of both that an element and a runbook's rect must have in common. */
const LEAST_OVERLAP = 0.5;

/** The element that fills a rectangle. One that only lies under it, as the body does, is not meant. */
export function atRect(rect: Rect, within: string[]): Strategy {
  return {
    isPosition: true,
    search: async (view) => {
      const among = within.reduce((all, next) => all.and(view.frame.locator(next)), view.frame.locator('*'));
      const element = await bestFit(view, rect, among, LEAST_OVERLAP);
      return element ? [element] : [];
    },
  };
}

/** Of the visible elements at the rectangle's centre, the one whose box is most like it; of equals, the innermost. */
export async function bestFit(
  view: PageView,
  rect: Rect,
  among = view.frame.locator('*'),
  least = 0,
): Promise<Locator | undefined> {
  const index = await among.evaluateAll(
    (elements, { x, y, width, height, least }) => {
      const [left, top] = [x - scrollX, y - scrollY];
      const [midX, midY] = [left + width / 2, top + height / 2];
      const onTop = document.elementFromPoint(midX, midY);
      let best = { index: -1, overlap: least };
      for (const [index, element] of elements.entries()) {
        const box = element.getBoundingClientRect();
        if (midX < box.left || midX > box.right || midY < box.top || midY > box.bottom) continue;
        if (!element.checkVisibility({ visibilityProperty: true }) || element.matches('svg *')) continue;
        if (onTop && !onTop.shadowRoot && !element.contains(onTop) && !onTop.contains(element)) continue;
        const shared =
          (Math.min(box.right, left + width) - Math.max(box.left, left)) *
          (Math.min(box.bottom, top + height) - Math.max(box.top, top));
        const overlap = shared / (box.width * box.height + width * height - shared);
        if (overlap >= best.overlap) best = { index, overlap };
      }
      return best.index;
    },
    { ...rect, least },
  );
  return index === -1 ? undefined : view.frame.locator(await pathOf(among.nth(index)));
}

/** A selector by structure alone, which holds for as long as the page does not change. */
export function pathOf(element: Locator): Promise<string> {
  return element.evaluate(
    (start) => {
      const steps: string[] = [];
      for (let node: Element | undefined = start; node?.parentNode; ) {
        const parent: ParentNode = node.parentNode;
        const place = parent === document ? '' : `:nth-child(${[...parent.children].indexOf(node) + 1})`;
        steps.unshift(CSS.escape(node.localName) + place);
        node = parent instanceof ShadowRoot ? parent.host : (node.parentElement ?? undefined);
      }
      return steps.join(' > ');
    },
    undefined,
    { timeout: 2000 },
  );
}
