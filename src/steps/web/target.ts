import { StepFailure } from '../../core/errors.ts';
import { canonical, isObject, stringsIn } from '../../core/json.ts';
import { either, list, type Static, text } from '../../core/schema/fields.ts';
import { hasPlaceholder } from '../../core/template/syntax.ts';
import { code, nearest } from '../../core/wording.ts';
import type { Purpose } from '../../drivers/browser/heal/rules.ts';
import { type Locator, locate } from '../../drivers/browser/selectors/locate.ts';
import { ROLES, unknownRoleIn } from '../../drivers/browser/selectors/roles.ts';
import { byResilience, type ElementTarget, targetOf } from '../../drivers/browser/selectors/selector.ts';
import { SelectorObject, targetOfObject } from '../../drivers/browser/selectors/selector-object.ts';
import type { PageView } from '../../drivers/browser/view.ts';
import { anchorNameOf, byAnchor } from '../../drivers/browser/visual/anchor.ts';
import type { Judge } from '../../drivers/model/judge.ts';
import type { StepSite, TrialContext } from '../context.ts';
import { limitsOf } from './fields.ts';

const ENGINES =
  '`[data-testid="x"]`, `visual:NAME`, `role=button[name="x"]`, `label="x"`, `placeholder="x"`, `text="x"`, `#id`, CSS or XPath';
const DESCRIPTION = `The element: ${ENGINES}; a list of those; or a runbook's selector.`;

/** Rendered by `targetFor`, which keeps a value from becoming part of the selector's syntax. */
export const Selector = either(
  either(
    text(DESCRIPTION, { deferred: true }),
    list(text(`One of ${ENGINES}.`, { deferred: true }), DESCRIPTION),
    DESCRIPTION,
  ),
  SelectorObject,
  DESCRIPTION,
);
export type Selector = Static<typeof Selector>;

/** Turns a step's selector into a target for `locate`. */
export function targetFor(written: Selector, trial: TrialContext, site: StepSite): ElementTarget {
  const healContext = { memory: trial.locators, key: keyOf(written), position: site.position() };
  if (isObject(written)) return { ...targetOfObject(written as SelectorObject, trial.scope), healContext };
  const entries = [written as string | string[]]
    .flat()
    .map((entry) => targetOf(entry, trial.scope))
    .sort(byResilience);
  const strategies = entries.flatMap(({ name, strategies }) => {
    const anchor = anchorNameOf(name);
    return anchor === undefined ? strategies : byAnchor(site.folder, anchor, () => visionFor(name, trial));
  });
  const words = entries.flatMap((entry) => entry.words ?? []);
  return { name: entries.map(({ name }) => name).join(' or '), strategies, words, healContext };
}

/** For a check that holds where nothing matches: a selector with a gap or a misspelt role matches nothing on any page. */
export function requireMatchable(written: Selector, target: ElementTarget, { scope }: TrialContext): void {
  const role = unknownRoleIn(target);
  const guess = role && nearest(role, ROLES);
  if (role)
    throw new StepFailure(
      `${code(role)} is no ARIA role, so ${code(target.name)} proves nothing by its absence${guess ? `; did you mean ${code(guess)}?` : ''}`,
    );
  for (const [template] of stringsIn(written))
    scope.text(template, (value, from) => {
      if (value !== '' || from.kind !== 'name') return value;
      throw new StepFailure(
        `${code(`{{${from.name}}}`)} is empty, so ${code(template)} proves nothing by its absence`,
      );
    });
}

/** What a selector's element is recorded under: itself, so that no edit to another line loses the record. */
export function keyOf(written: Selector): string | undefined {
  if ([...stringsIn(written)].some(([text]) => hasPlaceholder(text))) return undefined;
  if (written === 'body') return undefined;
  if (typeof written === 'string') return written.trim();
  return Array.isArray(written) ? written.toSorted().join(' or ') : canonical(written);
}

function visionFor(name: string, trial: TrialContext): Judge | undefined {
  if (!trial.settings.browser.vision || !trial.locators.options.usesSecrets()) return trial.vision();
  throw new StepFailure(
    `nothing matches ${code(name)}, and the vision model is sent no screenshot of a trial that uses secrets`,
  );
}

/** Waits for the step's one element, then acts on it. `doing` starts a message, as in "the click on". */
export function actOn<Result>(
  step: { target: Selector; timeoutMs?: number },
  trial: TrialContext,
  site: StepSite,
  doing: string,
  act: (element: Locator, options: { timeout: number }, view: PageView) => Promise<Result>,
  { mayBeHidden = false, purpose = 'act' }: { mayBeHidden?: boolean; purpose?: Purpose } = {},
): Promise<Result> {
  const target = targetFor(step.target, trial, site);
  return trial.browser.use(`${doing} ${code(target.name)}`, limitsOf(step, trial), async (view) =>
    act(await locate(view, target, mayBeHidden, purpose), { timeout: view.timeoutMs }, view),
  );
}
