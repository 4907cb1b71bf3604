import type { Browser, Frame, Locator } from 'playwright';
import type { PageView } from '../view.ts';
import type { DocumentCopy, ElementCopy } from './action.ts';

const INERT = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`;

/** Shows a document. Both results are valid until the next call. */
export type Mirror = (shot: DocumentCopy) => Promise<{ view: PageView; elements: Locator[] }>;

/**
 * A page with no scripts and no network, on which a document is rebuilt as it was before an action.
 * Selectors are tried there while the real page moves on.
 */
export async function openMirror(browser: Browser): Promise<Mirror> {
  const page = await browser.newPage({ offline: true });
  await page.setContent(INERT);
  return async ({ url, root, marks }) => {
    // As text, since Playwright's own encoding of a large tree is slow.
    await page.evaluate(rebuild, { json: JSON.stringify(root), marks });
    const frame: Frame = Object.create(page.mainFrame(), { url: { value: () => url } });
    const view = { page, frame, timeoutMs: 0, remainingMs: () => 0 } as PageView;
    return { view, elements: marks.map((_, i) => frame.locator(`[data-passk-mark-${i}]`)) };
  };
}

/** Runs in the mirror, so it can use nothing outside itself. */
function rebuild({ json, marks }: { json: string; marks: number[] }): void {
  const sheet = new CSSStyleSheet();
  for (const side of ['before', 'after']) {
    sheet.insertRule(`* { --${side}: none }`);
    sheet.insertRule(`::${side} { content: var(--${side}); display: var(--${side}-display, inline) }`);
  }
  const built: Element[] = [];
  const build = (copy: ElementCopy | string): Element | string => {
    if (typeof copy === 'string') return copy;
    const element = document.createElementNS(
      copy.namespace,
      /^[a-z][\w.-]*$/i.test(copy.tag) ? copy.tag : 'span',
    );
    built.push(element);
    for (const [name, value] of copy.attributes)
      if (/^(?!data-passk-)[a-z][\w-]*$/i.test(name)) element.setAttribute(name, value);
    element.setAttribute('style', copy.style);
    for (const child of copy.children) element.append(build(child));
    if (copy.shadow) {
      const shadow = element.attachShadow({ mode: 'open' });
      shadow.adoptedStyleSheets = [sheet];
      for (const child of copy.shadow) shadow.append(build(child));
    }
    return element;
  };
  document.adoptedStyleSheets = [sheet];
  document.documentElement.replaceWith(build(JSON.parse(json)));
  for (const [i, place] of marks.entries()) built[place]?.setAttribute(`data-passk-mark-${i}`, '');
}
