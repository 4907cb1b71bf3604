import type { Locator } from 'playwright';
import { withDeadline } from '../../../core/deadline.ts';
import { StepFailure, Unavailable } from '../../../core/errors.ts';
import { code, count } from '../../../core/wording.ts';
import { recognise, remember, selectorFor } from '../heal/heal.ts';
import type { Purpose } from '../heal/rules.ts';
import { hasSettled } from '../heal/settled.ts';
import type { View } from '../view.ts';
import { type Look, until } from '../wait.ts';
import type { Target, Way } from './selector.ts';

export type { Locator };

const LISTED = 5;
/** Room for a vision model's retries. */
const HEAL_MS = 300_000;

/** A look that ends this near to the step's end may be its last. */
const LAST_LOOK_MS = 100;

/** What any way matches, as absence must be judged. Something lies at every position, so that counts only alone. */
export async function allMatches(view: View, { ways }: Target): Promise<Locator> {
  const telling = ways.filter((way) => ways.length === 1 || !('isPosition' in way));
  return union(view, await Promise.all(telling.map((way) => matchesBy(view, way))));
}

/** The matches of the first way that has any, as presence is judged. A fallback has none until the page settles. */
export async function leadingMatches(view: View, { ways }: Target): Promise<Locator> {
  for (const [rank, way] of ways.entries()) {
    const matches = await matchesBy(view, way);
    if ((await matches.count()) === 0) continue;
    return (await mayWin(view, way, rank)) ? matches : union(view, []);
  }
  return union(view, []);
}

async function mayWin(view: View, way: Way, rank: number): Promise<boolean> {
  return (
    (rank === 0 && !('isPosition' in way)) || (await hasSettled(view)) || view.remainingMs() < LAST_LOOK_MS
  );
}

/** The one element that a target means right now. Hidden twins of a visible element do not count. */
export async function lookFor(view: View, target: Target, mayBeHidden = false): Promise<Look<Locator>> {
  let several: { among: Locator; failure: StepFailure } | undefined;
  for (const [rank, way] of target.ways.entries()) {
    // A later way may choose among the matches of an earlier one, but not overrule it.
    const matches = await matchesBy(view, way);
    const all = several ? several.among.and(matches) : matches;
    const visible = all.filter({ visible: true });
    const shown = await visible.count();
    const [among, total] = shown > 0 ? [visible, shown] : [all, await all.count()];
    if (total === 0) continue;
    if (shown === 0 && !mayBeHidden)
      return { failure: new StepFailure(`${code(target.name)} is on the page, but hidden`) };
    if (total > 1) several = { among, failure: await ambiguous(target, among, total) };
    else if (await mayWin(view, way, rank)) return { found: among };
    else break;
  }
  return { failure: several?.failure ?? nothingMatches(view, target) };
}

/** Waits until the target means one element. */
export function locate(view: View, target: Target, mayBeHidden = false): Promise<Locator> {
  return healing(view, target, 'act', (aimed) => until(view, () => lookFor(view, aimed, mayBeHidden)));
}

/**
 * Runs a wait that needs the target to exist, and records its element. Where the wait runs out with nothing
 * matched, it runs once more on the element that a vision model or the record points to. Never use it for absence.
 */
export async function healing<Value>(
  view: View,
  target: Target,
  purpose: Purpose,
  wait: (target: Target) => Promise<Value>,
): Promise<Value> {
  const { recall, name } = target;
  try {
    const value = await wait(target);
    // A page that moves on while it is described goes unrecorded, and the step is none the worse.
    if (recall?.memory.options.isRecording) await record(view, target).catch(() => {});
    return value;
  } catch (error) {
    if (!recall || !(error instanceof StepFailure) || view.remainingMs() > 0) throw error;
    const unresponsive = (): Error => error;
    const element = await withDeadline(standIn(view, target, purpose), HEAL_MS, unresponsive).catch(
      (trouble) => {
        throw trouble instanceof StepFailure || trouble instanceof Unavailable ? trouble : error;
      },
    );
    if (!element) throw error;
    const to = await selectorFor(view, element, recall.memory.typed);
    const value = await wait({ name: to, ways: [{ spellings: [to] }] });
    recall.memory.heals.push({ ...recall.position, from: name, to });
    return value;
  }
}

/**
 * False too for an element that has gone. It is far cheaper than `evaluate`, for which Playwright loads its
 * 350 kB of scripts into the page a second time.
 */
export async function isKnownToBe(element: Locator, css: string): Promise<boolean> {
  return (await element.locator(`:scope:is(${css})`).count()) > 0;
}

async function record(view: View, target: Target): Promise<void> {
  const seen = await lookFor(view, target, true);
  if ('found' in seen) await remember(view, target, seen.found);
}

async function standIn(view: View, target: Target, purpose: Purpose): Promise<Locator | undefined> {
  const guesses = target.ways.flatMap((way) => ('guess' in way && way.guess) || []);
  const isRecorded = target.recall?.memory.options.recorded.has(target.recall.key ?? '');
  if (!(isRecorded || guesses.length > 0) || (await (await allMatches(view, target)).count()) > 0)
    return undefined;
  for (const guess of guesses) {
    const element = await guess(view);
    if (element) return element;
  }
  return recognise(view, target, purpose);
}

async function matchesBy(view: View, way: Way): Promise<Locator> {
  return 'spellings' in way ? selected(view, way) : union(view, await way.search(view));
}

function selected(view: View, { spellings, within = [] }: Extract<Way, { spellings: string[] }>): Locator {
  const any = union(
    view,
    spellings.map((selector) => view.frame.locator(selector)),
  );
  return within.reduce((all, selector) => all.and(view.frame.locator(selector)), any);
}

function union({ frame }: View, [first = frame.locator(':not(*)'), ...rest]: Locator[]): Locator {
  return rest.reduce((all, next) => all.or(next), first);
}

export function nothingMatches({ page, frame }: View, { name }: Target): StepFailure {
  const where = frame.parentFrame()
    ? `\nOnly its frame ${frame.url()} was searched, as SWITCH_FRAME chose`
    : '';
  return new StepFailure(`nothing matches ${code(name)}`, { evidence: `The page was ${page.url()}${where}` });
}

async function ambiguous({ name }: Target, matches: Locator, total: number): Promise<StepFailure> {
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
