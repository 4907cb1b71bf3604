import type { Locator } from 'playwright';
import { withDeadline } from '../../../core/deadline.ts';
import { StepFailure, Unavailable } from '../../../core/errors.ts';
import { code, count } from '../../../core/wording.ts';
import { recognise, remember, selectorFor } from '../heal/heal.ts';
import type { Purpose } from '../heal/rules.ts';
import { hasSettled, stopsLoading } from '../heal/settled.ts';
import { untraced } from '../trace/untraced.ts';
import type { PageView } from '../view.ts';
import { type PollResult, until } from '../wait.ts';
import { type ElementTarget, forPlaywright, type Strategy } from './selector.ts';

export type { Locator };

const LISTED = 5;
/** Leaves time for a vision model's retries. */
const HEAL_MS = 300_000;

/** A poll this close to the step's deadline may be the last one. */
const LAST_LOOK_MS = 100;

/** The matches of all strategies, for checks of absence. A position always matches, so it counts only alone. */
export async function allMatches(view: PageView, { strategies }: ElementTarget): Promise<Locator> {
  const reliable = strategies.filter((strategy) => strategies.length === 1 || !('isPosition' in strategy));
  return union(view, await Promise.all(reliable.map((strategy) => matchesBy(view, strategy))));
}

/** The matches of the first strategy that has any. A fallback counts only once the page has settled. */
export async function leadingMatches(view: PageView, { strategies }: ElementTarget): Promise<Locator> {
  for (const [rank, strategy] of strategies.entries()) {
    const matches = await matchesBy(view, strategy);
    if ((await matches.count()) === 0) continue;
    return (await canUse(view, strategy, rank)) ? matches : union(view, []);
  }
  return union(view, []);
}

async function canUse(view: PageView, strategy: Strategy, rank: number): Promise<boolean> {
  return (
    (rank === 0 && !('isPosition' in strategy)) ||
    (await hasSettled(view)) ||
    view.remainingMs() < LAST_LOOK_MS
  );
}

/** The one element that matches now. Hidden duplicates of a visible element do not count. */
export async function findOnce(
  view: PageView,
  target: ElementTarget,
  mayBeHidden = false,
): Promise<PollResult<Locator>> {
  let several: { among: Locator; failure: StepFailure } | undefined;
  for (const [rank, strategy] of target.strategies.entries()) {
    // A later strategy may choose among the matches of an earlier one, but not overrule it.
    const matches = await matchesBy(view, strategy);
    const all = several ? several.among.and(matches) : matches;
    const visible = all.filter({ visible: true });
    // The trace shows what is then done with the element, or else the next count.
    const shown = await untraced(visible, () => visible.count());
    const [among, total] = shown > 0 ? [visible, shown] : [all, await all.count()];
    if (total === 0) continue;
    if (shown === 0 && !mayBeHidden && !(await isShownBody(all)))
      return { failure: new StepFailure(`${code(target.name)} is on the page, but hidden`) };
    if (total > 1) several = { among, failure: await ambiguous(target, among, total) };
    else if (await canUse(view, strategy, rank)) return { found: among };
    else break;
  }
  return { failure: several?.failure ?? nothingMatches(view, target) };
}

/** The body of a full-screen app has no height, since all its content is placed. */
async function isShownBody(matches: Locator): Promise<boolean> {
  return (await matches.locator(':scope:is(body) *').filter({ visible: true }).count()) > 0;
}

/** Waits until the target means one element. */
export function locate(
  view: PageView,
  target: ElementTarget,
  mayBeHidden = false,
  purpose: Purpose = 'act',
): Promise<Locator> {
  return healing(view, target, purpose, (resolved) =>
    until(view, () => findOnce(view, resolved, mayBeHidden)),
  );
}

/**
 * Runs a wait that needs the target to exist, and records its element. Where the wait runs out with nothing
 * matched, it runs once more on the element that a vision model or the record points to. Never use it for absence.
 */
export async function healing<Value>(
  view: PageView,
  target: ElementTarget,
  purpose: Purpose,
  wait: (target: ElementTarget) => Promise<Value>,
): Promise<Value> {
  const { healContext, name } = target;
  try {
    const value = await wait(target);
    // If the page changes meanwhile, nothing is recorded, and the step still passes.
    if (healContext?.memory.options.isRecording) await record(view, target).catch(() => {});
    return value;
  } catch (error) {
    if (!healContext || !(error instanceof StepFailure) || view.remainingMs() > 0) throw error;
    const unresponsive = (): Error => error;
    const element = await withDeadline(findReplacement(view, target, purpose), HEAL_MS, unresponsive).catch(
      (cause) => {
        throw cause instanceof StepFailure || cause instanceof Unavailable ? cause : error;
      },
    );
    if (!element) throw error;
    const to = await selectorFor(view, element, healContext.memory.typed);
    const value = await wait({ name: to, strategies: [{ spellings: [forPlaywright(to)] }] });
    healContext.memory.heals.push({ ...healContext.position, from: name, to });
    return value;
  }
}

async function record(view: PageView, target: ElementTarget): Promise<void> {
  const seen = await findOnce(view, target, true);
  if ('found' in seen) await remember(view, target, seen.found);
}

async function findReplacement(
  view: PageView,
  target: ElementTarget,
  purpose: Purpose,
): Promise<Locator | undefined> {
  const guesses = target.strategies.flatMap((strategy) => ('guess' in strategy && strategy.guess) || []);
  const isRecorded = target.healContext?.memory.options.recorded.has(target.healContext.key ?? '');
  const mayRecognise = isRecorded && (await stopsLoading(view));
  if (!(mayRecognise || guesses.length > 0) || (await (await allMatches(view, target)).count()) > 0)
    return undefined;
  for (const guess of guesses) {
    const element = await guess(view);
    if (element) return element;
  }
  return mayRecognise ? recognise(view, target, purpose) : undefined;
}

async function matchesBy(view: PageView, strategy: Strategy): Promise<Locator> {
  return 'spellings' in strategy ? selected(view, strategy) : union(view, await strategy.search(view));
}

function selected(
  view: PageView,
  { spellings, within = [] }: Extract<Strategy, { spellings: string[] }>,
): Locator {
  const any = union(
    view,
    spellings.map((selector) => view.frame.locator(selector)),
  );
  return within.reduce((all, selector) => all.and(view.frame.locator(selector)), any);
}

function union({ frame }: PageView, [first = frame.locator(':not(*)'), ...rest]: Locator[]): Locator {
  return rest.reduce((all, next) => all.or(next), first);
}

export function nothingMatches({ page, frame }: PageView, { name }: ElementTarget): StepFailure {
  const where = frame.parentFrame()
    ? `\nOnly its frame ${frame.url()} was searched, as SWITCH_FRAME chose`
    : '';
  return new StepFailure(`nothing matches ${code(name)}`, { evidence: `The page was ${page.url()}${where}` });
}

async function ambiguous({ name }: ElementTarget, matches: Locator, total: number): Promise<StepFailure> {
  const elements = await matches.evaluateAll(
    (all, listed) =>
      all.slice(0, listed).map((element) => ({
        tag: element.localName + (element.id && `#${element.id}`),
        text: element.textContent?.trim() ?? '',
      })),
    LISTED,
  );
  return new StepFailure(
    `${code(name)} is ambiguous: it matches ${count(total, 'element')}; narrow it, or add ${code('>> nth=0')} for the first`,
    {
      like: `ambiguous ${name}`,
      evidence: elements.map(({ tag, text }) => `${tag} ${text && code(text, 80)}`.trim()).join('\n'),
    },
  );
}
