import type { Locator } from 'playwright';
import { type ElementTarget, forPlaywright, inQuotes } from '../selectors/selector.ts';
import type { PageView } from '../view.ts';
import { decode, findImage } from '../visual/match.ts';
import { pathOf } from '../visual/position.ts';
import { keepsContainers } from './containers.ts';
import { type Described, describeAll, describeOne } from './describe.ts';
import { keepsFilters } from './filters.ts';
import type { Fingerprint } from './fingerprint.ts';
import { couldBe, type Purpose } from './rules.ts';

/** In pixels. Larger elements would make the file too big, and can be identified by their text. */
const LARGEST_IMAGE = 240 * 64;
const MOST_ICONS = 30;

/** Records the element that a target found. */
export async function remember(
  view: PageView,
  { healContext }: ElementTarget,
  element: Locator,
): Promise<void> {
  if (!healContext?.key) return;
  const { memory, key } = healContext;
  const described = await describeOne(view, element, memory.typed);
  if (!described) return;
  const { fingerprint } = described;
  const isPictured = fingerprint.name ? /^(button|link)$/ : /^(button|link|checkbox|radio)$/;
  const mayShowInput =
    !isPictured.test(fingerprint.role) || `${fingerprint.name}${fingerprint.text}`.includes('***');
  const image =
    memory.options.usesSecrets() || mayShowInput ? undefined : await screenshotOf(described.element);
  const seen = { ...fingerprint, ...(image && { image: image.toString('base64') }) };
  memory.seen.push([key, await unlessTwinned(view, memory.typed, seen)]);
}

/** If an element with a twin went missing, the twin would be taken for it. With no surroundings, nothing is. */
export async function unlessTwinned(
  view: PageView,
  typed: Set<string>,
  seen: Fingerprint,
): Promise<Fingerprint> {
  const { page, role, name } = seen;
  const hasTwin = (await lookalikes(view, typed, [seen], 'act', 2)).length > 1;
  return hasTwin ? { page, role, ...(name && { name }), repeated: true } : seen;
}

/** The one element that is clearly the recorded one. */
export async function recognise(
  view: PageView,
  { healContext, strategies }: ElementTarget,
  purpose: Purpose,
): Promise<Locator | undefined> {
  const all = healContext?.key ? healContext.memory.options.recorded.get(healContext.key) : undefined;
  if (!healContext || !all) return undefined;
  const root = await describeOne(view, view.frame.locator(':root'), healContext.memory.typed);
  const fingerprints = all.filter(({ page }) => page === root?.fingerprint.page);
  // A selector that meant several things on this page, as a wizard's main button does, could mean any now.
  const [was] = fingerprints;
  if (!was || fingerprints.some(({ role, name }) => role !== was.role || name !== was.name)) return undefined;
  const [match, another] = await lookalikes(
    view,
    healContext.memory.typed,
    [was, ...fingerprints.slice(1)],
    purpose,
    1,
  );
  if (!match || another || !keepsFilters(strategies, was, match.fingerprint, purpose)) return undefined;
  if (await showsPassword(match)) return undefined;
  return (await keepsContainers(view, strategies, match.element)) ? match.element : undefined;
}

/** That is a bug of the page, and what is typed there would not be masked. */
async function showsPassword({ fingerprint: { role, name, field }, element }: Described): Promise<boolean> {
  const isForPassword = role === 'textbox' && /passw(or)?d|passphrase/i.test(`${name} ${field}`);
  return isForPassword && (await element.locator(':scope[type=password]').count()) === 0;
}

/** The elements that fit every fingerprint. Pictures are slow, so none is taken of fewer than `least`. */
async function lookalikes(
  view: PageView,
  typed: Set<string>,
  fingerprints: [Fingerprint, ...Fingerprint[]],
  purpose: Purpose,
  least: number,
): Promise<Described[]> {
  const [was] = fingerprints;
  const candidates = (await describeAll(view, typed, { role: was.role })).filter(({ fingerprint }) =>
    fingerprints.every((one) => couldBe(one, fingerprint, purpose)),
  );
  return was.name || candidates.length < least ? candidates : namelessMatches(was, candidates);
}

/** An element with no name must look the same, or still have the same identifier. */
async function namelessMatches(was: Fingerprint, candidates: Described[]): Promise<Described[]> {
  if (!was.image)
    return candidates.filter(({ fingerprint }) =>
      (['testId', 'id', 'field'] as const).some((key) => was[key] && was[key] === fingerprint[key]),
    );
  if (candidates.length > MOST_ICONS) return [];
  const recorded = await decode(Buffer.from(was.image, 'base64'));
  const matches: Described[] = [];
  for (const candidate of candidates) {
    const picture = await screenshotOf(candidate.element);
    const image = picture && (await decode(picture));
    // The margin allows for a box that is rounded to other pixels.
    if (image && findImage(image, recorded, 2).length > 0) matches.push(candidate);
  }
  return matches;
}

async function screenshotOf(element: Locator): Promise<Buffer | undefined> {
  const box = await element.boundingBox({ timeout: 2000 });
  if (!box || box.width * box.height === 0 || box.width * box.height > LARGEST_IMAGE) return undefined;
  return element.screenshot({ scale: 'css', timeout: 10_000 });
}

/** The most resilient selector that finds this element and no other. */
export async function selectorFor(
  view: PageView,
  element: Locator,
  typed = new Set<string>(),
): Promise<string> {
  const described = await describeOne(view, element, typed);
  const { testId, role, name, id, field, beside = [] } = described?.fingerprint ?? {};
  const byName =
    name && (role === 'text' ? `text="${inQuotes(name)}"` : `role=${role}[name="${inQuotes(name)}"]`);
  const proposals = [
    testId && `[data-testid="${inQuotes(testId)}"]`,
    byName,
    name && role !== 'text' && `label="${inQuotes(name)}"`,
    id && (/^[a-z][\w-]*$/i.test(id) ? `#${id}` : `[id="${inQuotes(id)}"]`),
    field && `[name="${inQuotes(field)}"]`,
    ...['tr', 'li', 'article', 'section', 'fieldset'].map(
      (group) => byName && beside[0] && `${group}:has-text("${inQuotes(beside[0])}") >> ${byName}`,
    ),
  ];
  for (const proposal of proposals) {
    if (!proposal || !/^[\w#[]/.test(proposal)) continue;
    if (proposal.includes('role=') && !/^[a-z]+$/.test(role ?? '')) continue;
    const found = view.frame.locator(forPlaywright(proposal));
    if ((await found.count()) === 1 && (await found.and(element).count()) === 1) return proposal;
  }
  return pathOf(element);
}
