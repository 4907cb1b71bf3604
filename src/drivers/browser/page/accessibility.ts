import { readFile } from 'node:fs/promises';
import type Axe from 'axe-core';
import type { Frame } from 'playwright';
import type { AccessibilityFinding } from '../../../transcript/events.ts';
import type { Locator } from '../selectors/locate.ts';

declare const axe: typeof Axe & { utils: { getAncestry(node: Element): Axe.CrossTreeSelector } };

const LISTED = 5;
const WCAG_A_AND_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Evaluated and not added as a script tag, which a content security policy would refuse. */
async function inject(frame: Frame): Promise<void> {
  const source = await readFile(new URL('../axe-core/axe.min.js', import.meta.url), 'utf8');
  // The parameters hide a page's own module loader from it.
  await frame.evaluate(`((define, module) => {${source}\n})()`);
}

/** The WCAG A and AA rules that the frame, or one element of it, breaks. Frames inside it count. */
export async function scan(frame: Frame, within: Locator | undefined): Promise<AccessibilityFinding[]> {
  const options: Axe.RunOptions = { runOnly: WCAG_A_AND_AA, resultTypes: ['violations'] };
  await frame.waitForLoadState('load');
  await inject(frame);
  const context = within
    ? await within.evaluate((node) => ({ include: [axe.utils.getAncestry(node)] }))
    : { exclude: [] };
  const partials = await scanFrame(frame, context, options);
  const violations = await frame.evaluate(
    async ([partials, options]) =>
      (await axe.finishRun(JSON.parse(partials), options)).violations.map(({ nodes, ...rule }) => ({
        ...rule,
        targets: nodes.map(({ target }) => target.flat().join(' >> ')),
      })),
    [`[${partials.join()}]`, options] as const,
  );
  return violations.map(({ id, tags, impact, help, targets }) => ({
    rule: id,
    wcag: tags.flatMap((tag) => /^wcag(\d)(\d)(\d+)$/.exec(tag)?.slice(1).join('.') ?? []),
    impact: impact ?? 'minor',
    help,
    elements: targets.slice(0, LISTED),
    total: targets.length,
  }));
}

/** One JSON text a frame, parents first, as `finishRun` wants them. */
async function scanFrame(frame: Frame, context: object, options: Axe.RunOptions): Promise<string[]> {
  const { partial, children } = await frame.evaluate(
    async ([context, options]) => ({
      children: axe.utils.getFrameContexts(context as Axe.ContextObject, options),
      partial: JSON.stringify(await axe.runPartial(context as Axe.ContextObject, options)),
    }),
    [context, options] as const,
  );
  const partials = [partial];
  for (const { frameSelector, frameContext } of children) {
    const element = await frame.evaluateHandle((selector) => axe.utils.shadowSelect(selector), frameSelector);
    const child = await element.asElement()?.contentFrame();
    // A lazy frame that is out of sight has no document to scan.
    if (!child?.url()) {
      partials.push('null');
      continue;
    }
    await inject(child);
    partials.push(...(await scanFrame(child, frameContext, options)));
  }
  return partials;
}
