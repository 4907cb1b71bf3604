import { StepFailure } from '../../../core/errors.ts';
import { parseJson } from '../../../core/json.ts';
import { code } from '../../../core/wording.ts';
import { type Locator, locate } from '../selectors/locate.ts';
import { inQuotes, parseTarget } from '../selectors/selector.ts';
import type { PageView } from '../view.ts';

const REF = /^(?:\[?ref=)?((?:f\d+)?e\d+)\]?$|\s\[ref=((?:f\d+)?e\d+)\](?::.*)?$/;
const ROLE_AND_NAME = /^(?:- )?([a-z]+) ("(?:\\.|[^"\\])*")$/;

/** The reference in `e5`, `[ref=e5]` or a whole line of a snapshot. */
export function refIn(target: string): string | undefined {
  const [, alone, inLine] = REF.exec(target.trim()) ?? [];
  return alone ?? inLine;
}

/** A snapshot's `button "Save"` as a selector. Anything else is one already. */
export function asSelector(target: string): string {
  const [, role, quoted = ''] = ROLE_AND_NAME.exec(target.trim()) ?? [];
  const name = parseJson(quoted);
  return typeof name === 'string' ? `role=${role}[name="${inQuotes(name)}"]` : target;
}

/** An element that has left the page never comes back under its reference, so there is no waiting for it. */
export async function locateRef(view: PageView, ref: string): Promise<Locator> {
  const selector = `aria-ref=${ref}`;
  const frame = view.page.mainFrame();
  // Playwright throws where the reference's frame has gone.
  const element = frame.locator(selector);
  if ((await element.count().catch(() => 0)) === 0)
    throw new StepFailure(`${code(ref)} is not on the page now; call browser_snapshot for new references`);
  return locate({ ...view, frame }, { ...parseTarget(selector), name: ref });
}
