export interface Proposals {
  testId: string[];
  text: string[];
  id: string[];
  attributes: string[];
  classes: string[];
  /** Ways to name its ancestors, the nearest first. */
  scopes: string[];
  /** By position, under ever farther ancestors. */
  paths: string[];
}

/** Runs in the mirror, so it can use nothing outside itself. */
export function propose(element: Element): Proposals {
  const LONGEST = 80;
  const ROW = 'tr, li, article, fieldset, section, [role=row], [role=listitem]';
  const FIELD = 'input, select, textarea, [contenteditable]';
  /** Counters, hashes, and prefixes of names that frameworks generate. */
  const GENERATED =
    /\d{3}|[:«»]|^_|^(css|sc|jss|jsx|svelte|emotion|ng|mat|cdk|mui|radix|headlessui|react|rc|ember|el-id|v)[-_\d]|(^|[-_])(?=[a-z]*\d[a-z\d]*[a-z])[a-z\d]{5,}($|[-_])/i;
  /** Classes for state or layout, which do not identify an element. */
  const STATE_OR_LAYOUT =
    /(^|-)(active|focus(ed)?|hover(ed)?|open|show|visible|hidden|selected|checked|disabled|loading|dragging)($|-)|^(is|has|tw)-|\d|__\w{5}$|^(flex|grid|block|relative|absolute)$/;
  const isMixedCase = (name: string): boolean => /^[a-zA-Z]{5,8}$/.test(name) && /[A-Z].*[A-Z]/.test(name);

  const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;
  const tidy = (text: string | null): string => (text ?? '').replace(/\s+/g, ' ').trim();
  const isShort = (text: string): boolean => text !== '' && text.length <= LONGEST && !/[\n\r\f]/.test(text);
  const parentOf = (node: Element): Element | undefined =>
    node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host;
  const tagOf = (node: Element): string => CSS.escape(node.localName);
  const having = (node: Element, names: string[], mayBeGenerated = false): string[] =>
    names.flatMap((name) => {
      const value = node.getAttribute(name) ?? '';
      return isShort(value) && !(mayBeGenerated && GENERATED.test(value)) ? `[${name}=${quoted(value)}]` : [];
    });
  const testIdsOf = (node: Element): string[] =>
    having(node, ['data-testid', 'data-test-id', 'data-test', 'data-cy', 'data-qa'], true);
  const idsOf = (node: Element): string[] => {
    const id = node.getAttribute('id') ?? '';
    if (!isShort(id) || GENERATED.test(id) || /\d$/.test(id)) return [];
    return [/^[a-z][\w-]*$/i.test(id) ? `#${id}` : `[id=${quoted(id)}]`];
  };
  const attributesOf = (node: Element): string[] => {
    const [name = ''] = having(node, ['name'], true);
    const [value] = node.matches('[type=radio], [type=checkbox], button') ? having(node, ['value']) : [];
    return [
      ...(name ? [name + (value ?? '')] : []),
      ...having(node, ['aria-label', 'placeholder', 'title', 'alt']),
      ...having(node, ['href', 'src', 'for', 'data-value'], true),
      ...having(node, ['role', 'contenteditable']),
      ...(node.matches('input, button') ? having(node, ['type']) : []),
    ].map((attribute) => tagOf(node) + attribute);
  };
  const classesOf = (node: Element): string[] =>
    [...node.classList]
      .filter((name) => /^[a-z][\w-]*$/i.test(name))
      .filter((name) => !GENERATED.test(name) && !STATE_OR_LAYOUT.test(name) && !isMixedCase(name))
      .slice(0, 4)
      .map((name) => `${tagOf(node)}.${name}`);
  /** A row is known by the first words in it that are not the element's own. */
  const rowsOf = (node: Element): string[] => {
    if (!node.matches(ROW) && !node.parentElement?.querySelector(`:scope > ${tagOf(node)} ~ ${tagOf(node)}`))
      return [];
    const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
    for (let piece = walker.nextNode(); piece; piece = walker.nextNode()) {
      const words = tidy(piece.textContent);
      if (!isShort(words) || !/\p{L}|\d{2}/u.test(words) || element.contains(piece)) continue;
      if (piece.parentElement?.closest(`button, ${FIELD}`)) continue;
      const [kind] = node.matches(ROW) ? [tagOf(node)] : classesOf(node);
      return kind ? [`${kind}:has(:text-is(${quoted(words)}))`, `${kind}:has-text(${quoted(words)})`] : [];
    }
    return [];
  };

  const scopes: string[] = [];
  const paths: string[] = [];
  let path = '';
  for (let node = element, parent = parentOf(node); parent; node = parent, parent = parentOf(node)) {
    const twins = [...(node.parentNode?.children ?? [])].filter(
      ({ localName }) => localName === node.localName,
    );
    path = ` > ${tagOf(node)}${twins.length > 1 ? `:nth-of-type(${twins.indexOf(node) + 1})` : ''}${path}`;
    const handles = [...testIdsOf(parent), ...idsOf(parent)];
    const isLandmark = parent.matches('nav, header, footer, aside, main, form, dialog') || parent.shadowRoot;
    const kinds = [...attributesOf(parent), ...(isLandmark ? [tagOf(parent)] : [])];
    scopes.push(...handles, ...rowsOf(parent), ...kinds, ...classesOf(parent));
    paths.push(
      ...[...handles, ...(parent.matches('html, body') ? [tagOf(parent)] : [])].map((start) => start + path),
    );
  }
  const text = element.matches(FIELD) ? '' : tidy(element.textContent);
  return {
    testId: testIdsOf(element),
    text: isShort(text) ? [`text=${quoted(text)}`] : [],
    id: idsOf(element),
    attributes: attributesOf(element),
    classes: [
      ...(isShort(text)
        ? [...classesOf(element), tagOf(element)].map((kind) => `${kind}:has-text(${quoted(text)})`)
        : []),
      ...classesOf(element),
      ...(element.matches('div, span') ? [] : [tagOf(element)]),
    ],
    scopes,
    paths,
  };
}
