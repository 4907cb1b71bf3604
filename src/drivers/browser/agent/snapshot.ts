import type { Page } from 'playwright';
import { escapeRegex, MASK, redact } from '../../../core/secrets/secrets.ts';
import { clip } from '../../../core/wording.ts';
import type { PageView } from '../view.ts';
import { until } from '../wait.ts';

const PART_CHARACTERS = 20_000;
const TEXT_CHARACTERS = 2000;
const URL_CHARACTERS = 300;
const DEEPEST_INDENT = 20;
const STATES = ['checked', 'disabled', 'expanded', 'invalid', 'pressed', 'selected', 'level'] as const;

/** A node of Playwright's accessibility tree. */
type AriaNode = Partial<Record<(typeof STATES)[number], boolean | number | string>> & {
  role: string;
  name?: string;
  text?: string;
  placeholder?: string;
  url?: string;
  cursor?: string;
  ref?: string;
  children?: (AriaNode | string)[];
};

/** What a field holds, as the tree spells it, and what is shown in its place. */
type Hidden = Map<string, string>;

/** The page's accessibility tree as text, an element a line, in parts of bounded size. */
export function snapshotParts(view: PageView): Promise<string[]> {
  const { page, timeoutMs } = view;
  return until(view, async () => {
    // Read on both sides, since a script may fill or clear a field meanwhile.
    const before = await hiddenValues(page);
    const tree = (await page.ariaSnapshotJSON({ mode: 'ai', timeout: timeoutMs })) as AriaNode[];
    const hidden = new Map([...before, ...(await hiddenValues(page))]);
    return { found: inParts(tree.flatMap((node) => linesOf(node, 0, hidden))) };
  });
}

/** The tree holds passwords in clear, and folds white space, after which a secret would not be recognised. */
async function hiddenValues(page: Page): Promise<Hidden> {
  const fields = await Promise.all(
    page.frames().map((frame) =>
      frame
        .locator('input, textarea')
        .evaluateAll((all: HTMLInputElement[]) => all.map(({ type, value }) => ({ type, value })))
        .catch((error) => (frame.isDetached() ? [] : Promise.reject(error))),
    ),
  );
  return new Map(
    fields
      .flat()
      .map(({ type, value }) => [folded(value), type === 'password' ? MASK : folded(redact(value))] as const)
      .filter(([value, shown]) => value !== '' && value !== shown),
  );
}

function folded(text: string): string {
  return text
    .replace(/[\u200b\u00ad]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

function linesOf(node: AriaNode | string, depth: number, hidden: Hidden): string[] {
  const start = `${'  '.repeat(Math.min(depth, DEEPEST_INDENT))}- `;
  const shown = (text: string, limit = TEXT_CHARACTERS): string =>
    clip(hidden.get(folded(text)) ?? folded(text), limit);
  if (typeof node === 'string') return [`${start}text: ${shown(node)}`];
  const { role, name, text, placeholder, url, cursor, ref, children = [] } = node;
  const below = (indent: number): string[] => children.flatMap((child) => linesOf(child, indent, hidden));
  // A container that is only there for layout is of no use to an agent.
  if (role === 'generic' && !name && !text && !cursor) return below(depth);
  const marks = [
    ...STATES.filter((state) => node[state]).map((state) =>
      node[state] === true ? state : `${state}=${node[state]}`,
    ),
    placeholder && `placeholder=${JSON.stringify(shown(placeholder))}`,
    url && `url=${shown(url, URL_CHARACTERS)}`,
    ref && `ref=${ref}`,
  ].flatMap((mark) => (mark ? [`[${mark}]`] : []));
  const label = name ? [JSON.stringify(shown(withoutValues(name, hidden)))] : [];
  return [
    `${start}${[role, ...label, ...marks].join(' ')}${text ? `: ${shown(text)}` : ''}`,
    ...below(depth + 1),
  ];
}

/** An element's name takes in the values of the fields that label it or stand inside it. */
function withoutValues(name: string, hidden: Hidden): string {
  return [...hidden].reduce(
    (text, [value, shown]) =>
      text.replace(new RegExp(`(?<!\\w)${escapeRegex(value)}(?!\\w)`, 'g'), () => shown),
    folded(name),
  );
}

function inParts(lines: string[]): string[] {
  const parts: string[] = [];
  let part = '';
  for (const line of lines) {
    if (part.length + line.length >= PART_CHARACTERS) {
      parts.push(part);
      part = '';
    }
    part += `${line}\n`;
  }
  return [...parts, part];
}
