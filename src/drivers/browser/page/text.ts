import type { Locator, Page } from 'playwright';
import { plain } from '../../../core/text/plain.ts';
import { probe } from '../selectors/probes.ts';
import { asRead } from '../selectors/selector.ts';

/** The element was there a moment ago. If it is gone, the next poll reports that. */
export const READ = { timeout: 2000 };

/** The text as a person reads it: for a field what stands in it, and with what shadow roots and slots show. */
export async function textOf(element: Locator, options = READ): Promise<string> {
  return (await probe(element, 'plain-text'))
    ? element.innerText(options)
    : element.evaluate(readText, false, options);
}

/** The same, without the letter case that `text-transform` gives it. */
export function textAsWritten(element: Locator): Promise<string> {
  return element.evaluate(readText, true, READ);
}

/** The text of each element, in order. */
export async function textsOf(elements: Locator): Promise<string[]> {
  const texts: string[] = [];
  for (const element of await elements.all()) texts.push(await textOf(element));
  return texts;
}

/** What a picture of the page could show: the text and the fields of each frame that has loaded. */
export async function allShownText(page: Page): Promise<string> {
  const frames = page.frames().filter((frame) => frame.url());
  const reading = frames.flatMap((frame) =>
    [
      textAsWritten(frame.locator(':root')),
      frame
        .locator('input:visible, textarea:visible')
        .evaluateAll((fields: HTMLInputElement[]) => fields.map(({ value }) => value).join('\n')),
    ].map((text) => text.catch((error) => (frame.isDetached() ? '' : Promise.reject(error)))),
  );
  return (await Promise.all(reading)).join('\n');
}

export function readable(text: string): string {
  return asRead(plain(text));
}

/** Runs in the page. `innerText` stops at a shadow root, so it serves only for the parts that have none. */
function readText(root: Element, asWritten: boolean): string {
  if (root instanceof HTMLInputElement || root instanceof HTMLTextAreaElement) return root.value;
  if (root instanceof HTMLSelectElement) return [...root.selectedOptions].map(({ label }) => label).join(' ');
  const isComposed = (node: Element): boolean =>
    Boolean(node.shadowRoot) || node.matches('slot, svg text') || [...node.children].some(isComposed);
  const styled = (text: string, { textTransform, visibility }: CSSStyleDeclaration): string => {
    if (visibility !== 'visible') return '';
    if (asWritten) return text;
    if (textTransform === 'uppercase') return text.toUpperCase();
    if (textTransform === 'lowercase') return text.toLowerCase();
    return textTransform === 'capitalize'
      ? text.replace(/(?<!\S)\S/gu, (first) => first.toUpperCase())
      : text;
  };
  const inside = (element: Element): string => {
    if (!asWritten && element instanceof HTMLElement && !isComposed(element) && element.checkVisibility())
      // biome-ignore lint/performance/useDomNodeTextContent: hidden text and scripts must not count
      return element.innerText;
    const style = getComputedStyle(element);
    if (style.contentVisibility === 'hidden') return '';
    const used = element instanceof SVGUseElement && document.getElementById(element.href.baseVal.slice(1));
    if (used && !used.querySelector('use') && !used.matches('use')) return `\n${inside(used)}\n`;
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    const children = assigned.length > 0 ? assigned : [...(element.shadowRoot ?? element).childNodes];
    const isFolded = element.matches('details:not([open])');
    const parts = children.map((child) => {
      if (child instanceof Element) return outside(child);
      return child instanceof Text && !isFolded ? styled(child.data.replace(/\s+/g, ' '), style) : '';
    });
    return parts.join('');
  };
  const outside = (element: Element): string => {
    const { display } = getComputedStyle(element);
    if (display !== 'contents' && !element.checkVisibility()) return '';
    if (display === 'none' || element.matches('svg :is(defs, symbol, clipPath, mask, pattern, marker)'))
      return '';
    if (element.localName === 'br') return '\n';
    return /^(inline|contents|ruby)/.test(display) ? inside(element) : `\n${inside(element)}\n`;
  };
  return inside(root)
    .replace(/ *\n[\n ]*/g, '\n')
    .trim();
}
