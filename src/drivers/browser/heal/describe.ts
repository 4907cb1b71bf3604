import type { Locator } from 'playwright';
import { escapeRegex, MASK, redact } from '../../../core/secrets/secrets.ts';
import type { PageView } from '../view.ts';
import type { Fingerprint } from './fingerprint.ts';

export interface Described {
  fingerprint: Fingerprint;
  element: Locator;
}

const LONGEST_TEXT = 200;

/** The element, or the control whose label it is. `typed` texts and secrets are masked. */
export async function describeOne(
  view: PageView,
  element: Locator,
  typed: Set<string>,
): Promise<Described | undefined> {
  const handle = await element.elementHandle({ timeout: 2000 });
  return (await describeAll(view, typed, { node: handle }).finally(() => handle?.dispose()))[0];
}

/** With a `role`, every element that could replace one of that role. */
export async function describeAll(
  { frame }: PageView,
  typed: Set<string>,
  wanted: Wanted,
): Promise<Described[]> {
  const all = frame.locator('*');
  const { found, entered } = await all.evaluateAll(inPage, wanted);
  const hidden = [...typed, ...entered]
    .map((text) => text.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .flatMap((text) => [text, encodeURIComponent(text.replace(/\p{Cs}/gu, ''))])
    .sort((a, b) => b.length - a.length)
    .map(escapeRegex)
    .map((text) => (text.length < 4 ? `(?<![\\p{L}\\d])${text}(?![\\p{L}\\d])` : text));
  const anyHidden = new RegExp(hidden.join('|') || '(?!)', 'giu');
  const mask = (text: string): string => redact(text).replace(anyHidden, MASK).slice(0, LONGEST_TEXT);
  const { pathname } = new URL(frame.url());
  const page = mask(pathname).replace(/(?<=\/)(\d+|(?=[^/]*\d)[^/]{8,})(?=\/|$)/g, '*');
  return found.map(({ index, role, ...seen }) => {
    const present = Object.entries(seen).flatMap(([key, value]): [string, unknown][] => {
      if (Array.isArray(value)) return value.length > 0 ? [[key, value.map(mask)]] : [];
      return value ? [[key, typeof value === 'string' ? mask(value) : value]] : [];
    });
    return { fingerprint: { page, role, ...Object.fromEntries(present) }, element: all.nth(index) };
  });
}

interface Wanted {
  /** A handle, which in the page is its element. */
  node?: unknown;
  role?: string;
}

type Seen = Omit<Fingerprint, 'page'> & { index: number };

/** Runs in the page, so it can use nothing outside itself. */
function inPage(elements: Element[], wanted: Wanted): { found: Seen[]; entered: string[] } {
  const HEADING = 'h1, h2, h3, h4, h5, h6, legend, caption, [role=heading]';
  const EDITABLE = 'textarea, [contenteditable]:not([contenteditable=false])';
  const CONTROL = `a[href], button, input, select, summary, ${EDITABLE}, [role=button], [role=link], [role=tab], [role^=menuitem], [role=option], [role=checkbox], [role=radio], [role=switch], [role=textbox], [role=combobox]`;
  const ROW = 'tr, li, article, [role=row], [role=listitem]';
  const NEIGHBOURS = 12;
  const texts = (root: Node, skipped: string, skips = (_: Element) => false): string[] =>
    [...root.childNodes].flatMap((node) => {
      if (node instanceof Text) return node.data.replace(/\s+/g, ' ').trim() || [];
      if (
        !(node instanceof Element) ||
        node.matches(`script, style, select, ${EDITABLE}, ${skipped}`) ||
        skips(node)
      )
        return [];
      return node.getAttribute('alt') || texts(node, skipped, skips);
    });
  const textOf = (node: Element | null | undefined): string =>
    !node || node.matches(EDITABLE) ? '' : texts(node, '[aria-hidden=true]').join(' ');
  const roleOf = (node: Element): string => {
    if (!node.matches(CONTROL)) return 'text';
    const own = node.getAttribute('role');
    if (own) return own;
    if (!(node instanceof HTMLInputElement))
      return (
        { a: 'link', button: 'button', summary: 'button', select: 'combobox' }[node.localName] ?? 'textbox'
      );
    if (/submit|button|reset|image/.test(node.type)) return 'button';
    return /checkbox|radio|file|hidden|range/.test(node.type) ? node.type : 'textbox';
  };
  const nameOf = (node: Element): string => {
    const labels = node
      .getAttribute('aria-labelledby')
      ?.split(' ')
      .map((id) => document.getElementById(id));
    return (
      labels?.map(textOf).join(' ').trim() ||
      node.getAttribute('aria-label') ||
      textOf((node as HTMLInputElement).labels?.[0]) ||
      (node instanceof HTMLInputElement && roleOf(node) === 'button' && node.value) ||
      (!node.matches('select') && textOf(node)) ||
      node.getAttribute('alt') ||
      node.getAttribute('placeholder') ||
      node.getAttribute('title') ||
      ''
    );
  };
  const ancestors = (node: Element): Element[] =>
    node.parentElement ? [node.parentElement, ...ancestors(node.parentElement)] : [];
  const headingOf = (node: Element): string => {
    for (const step of [node, ...ancestors(node)])
      for (let before = step.previousElementSibling; before; before = before.previousElementSibling) {
        // The heading inside an earlier section is that section's own.
        const heading = before.matches(HEADING)
          ? before
          : before.matches('header, hgroup') && before.querySelector(HEADING);
        if (heading) return textOf(heading);
      }
    return '';
  };
  const familyOf = (role: string): string => (role === 'link' ? 'button' : role);
  const inner = wanted.node as Element | undefined;
  const control = inner?.closest(CONTROL);
  const own = inner && control && textOf(control) === textOf(inner) ? control : inner;
  const family = familyOf(own ? roleOf(own) : (wanted.role ?? ''));
  // Of nested elements with the same text, only the innermost counts.
  const isLeaf = (node: Element): boolean =>
    !node.closest(`head, script, style, ${CONTROL}`) &&
    [...node.childNodes].some((child) => child instanceof Text && child.data.trim());
  // A box around several texts can stand in for one that was found by its identifier.
  const isBox = (node: Element): boolean => {
    if (own || !node.matches('[id], [data-testid]') || node.closest(`head, ${CONTROL}`)) return false;
    const text = textOf(node);
    return (
      text !== '' &&
      ![...node.querySelectorAll('*')].some(
        (child) => (isLeaf(child) || isBox(child)) && textOf(child) === text,
      )
    );
  };
  const peers = elements
    .map((node, index) => ({ node, index }))
    .filter(
      ({ node }) =>
        node === own ||
        (familyOf(roleOf(node)) === family && (family !== 'text' || isLeaf(node) || isBox(node))),
    )
    .map((peer) => ({ ...peer, name: nameOf(peer.node) }));
  const uses = new Map<string, number>();
  for (const { name } of peers) uses.set(name, (uses.get(name) ?? 0) + 1);
  const surroundings = new Map<Element, string[]>();
  const textIn = (group: Element): string[] => {
    // A row is often named by a link in it, or by a label that belongs to no field.
    const plain =
      surroundings.get(group) ??
      (group.matches(ROW)
        ? texts(
            group,
            'button, [role=button]',
            (node) => node instanceof HTMLLabelElement && node.control !== null,
          )
        : texts(group, `${CONTROL}, label`));
    surroundings.set(group, plain);
    return plain;
  };
  const found = peers.flatMap(({ node, index, name }): Seen | [] => {
    if (own && node !== own) return [];
    const text = node.matches('select') ? '' : textOf(node);
    const around = (group: Element): string[] => textIn(group).filter((piece) => !text.includes(piece));
    const row = node.closest(ROW);
    const isInRow = row !== null && around(row).length > 0;
    const group = isInRow ? row : ancestors(node).find((parent) => around(parent).length > 0);
    const isWholePage = group?.matches('html, body, main') ?? true;
    const href = node.getAttribute('href')?.replace(/\?.*/, '') ?? '';
    const others = own ? peers.filter((peer) => peer.name && peer.name !== name) : [];
    const nearest = others.sort((a, b) => Math.abs(a.index - index) - Math.abs(b.index - index));
    return {
      index,
      role: roleOf(node),
      name,
      text: text === name ? '' : text,
      testId: node.getAttribute('data-testid') ?? '',
      id: node.getAttribute('id') ?? '',
      field: node.matches('[type=radio], [type=checkbox]') ? '' : (node.getAttribute('name') ?? ''),
      href: /^(#?$|javascript:)/.test(href) ? '' : href,
      heading: headingOf(node),
      inDialog: node.closest('dialog, [role=dialog], [role=alertdialog]') !== null,
      repeated: isInRow || (name !== '' && (uses.get(name) ?? 0) > 1),
      beside: group && !isWholePage ? around(group).slice(0, 20) : [],
      neighbours: [...new Set(nearest.map((peer) => peer.name))].slice(0, NEIGHBOURS).sort(),
    };
  });
  const entered = elements.flatMap((node) =>
    (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) &&
    roleOf(node) === 'textbox' &&
    node.value !== node.defaultValue
      ? node.value
      : [],
  );
  return { found, entered };
}
