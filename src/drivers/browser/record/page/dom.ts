import type { DocumentCopy, ElementCopy } from '../action.ts';

export interface Snapshot {
  boxes: Map<Element, DOMRect>;
  has(element: Element): boolean;
  of(...marked: Element[]): DocumentCopy;
}

export type Dom = ReturnType<typeof domTools>;

/** Runs in the page, so it can use nothing outside itself. */
export function domTools() {
  const CONTROL =
    'a[href], button, input, select, textarea, summary, label, [role=button], [role=link], [role=tab], [role^=menuitem], [role=option], [role=checkbox], [role=radio], [role=switch], [role=treeitem]';
  const WIDEST_ICON_BUTTON = 80;
  const passwords = new WeakSet<Element>();
  // A "show password" button may put a new field in the old one's place.
  const passwordNames = new Set<string>();

  const parentOf = (node: Element): Element | undefined =>
    node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host;
  const selfAndAncestors = (node: Element | undefined): Element[] =>
    node ? [node, ...selfAndAncestors(parentOf(node))] : [];
  const namesOf = (node: Element): string[] =>
    ['id', 'name', 'placeholder', 'aria-label'].flatMap((name) => node.getAttribute(name) || []);

  function notePassword(node: Element): void {
    passwords.add(node);
    for (const name of namesOf(node)) passwordNames.add(name);
  }

  function isPassword(node: Element): boolean {
    if (!isField(node)) return false;
    const seemsOne =
      node.matches('[type=password], [autocomplete$=-password]') ||
      namesOf(node).some((name) => passwordNames.has(name) || /passw(or)?d|passphrase/i.test(name)) ||
      /disc|circle|square/.test(getComputedStyle(node).getPropertyValue('-webkit-text-security'));
    if (seemsOne) notePassword(node);
    return passwords.has(node);
  }

  function isField(node: Element): boolean {
    if (node instanceof HTMLInputElement)
      return !/^(checkbox|radio|file|submit|button|reset|image)$/.test(node.type);
    return node instanceof HTMLTextAreaElement || (node as HTMLElement).isContentEditable === true;
  }

  /** The element that a click on this node is aimed at: the editor, control or icon that contains it. */
  function intendedElement(node: Element): Element {
    const line = selfAndAncestors(node);
    const editor = isField(node) && line.findLast((part) => (part as HTMLElement).isContentEditable);
    return (
      editor || (line.find((part) => part.matches(CONTROL)) ?? buttonAround(node.closest('svg')) ?? node)
    );
  }

  /** The labelled element around an icon, which acts as its button. */
  function buttonAround(icon: Element | null): Element | null {
    const button = icon?.closest('[tabindex][aria-label], [tabindex][title]');
    return button && button.clientWidth <= WIDEST_ICON_BUTTON ? button : icon;
  }

  /** Replay clicks the middle of what is in view, which in a box around controls may be one of them. */
  function isBackground(node: Element): boolean {
    if (node.matches(CONTROL) || isField(node)) return false;
    const { x, y, width, height } = node.getBoundingClientRect();
    if (height > innerHeight && node.querySelector(CONTROL)) return true;
    const middle = (node.getRootNode() as Document).elementFromPoint(x + width / 2, y + height / 2);
    return Boolean(middle?.closest(CONTROL));
  }

  function textIn(field: Element): string {
    if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) return field.value;
    // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
    const shown = (node: Node): string => (node as HTMLElement).innerText ?? node.textContent ?? '';
    // The browser's own reading doubles the breaks around paragraphs and empty lines.
    const isBlock = (node: Node | null): boolean => /^(P|DIV)$/.test(node?.nodeName ?? '');
    const text = [...field.childNodes].some(isBlock)
      ? [...field.childNodes]
          .filter((node) => node instanceof Element || (node instanceof Text && node.data.trim()))
          .map((node, i) => (i > 0 && isBlock(node) ? '\n' : '') + shown(node).replace(/\n$/, ''))
          .join('')
      : shown(field).replace(/\n$/, '');
    return text.replaceAll('\u00a0', ' ');
  }

  /** The document as it is now, but with `unrevealed` hidden. It holds nothing that stands in a field. */
  function snapshot(unrevealed?: Element): Snapshot {
    const places = new Map<Element, number>();
    const boxes = new Map<Element, DOMRect>();
    const copyAll = (parent: ParentNode, isShown: boolean): (ElementCopy | string)[] =>
      [...parent.childNodes].flatMap((node): (ElementCopy | string)[] => {
        if (node instanceof Text) return [node.data];
        const isContent =
          node instanceof Element && !node.matches('head, script, style, noscript, meta, link, base');
        return isContent ? [copy(node, isShown)] : [];
      });
    function copy(node: Element, isInShown: boolean): ElementCopy {
      places.set(node, places.size);
      const isInput = node instanceof HTMLInputElement && isField(node);
      if (isInput) isPassword(node);
      const attributes = [...node.attributes]
        .filter(({ name }) => !/^(on.*|style|srcdoc|srcset|d)$/.test(name) && !(isInput && name === 'value'))
        .map(({ name, value }): [string, string] => [name, value.slice(0, 1000)]);
      const { display = 'none', visibility } = isInShown && node !== unrevealed ? getComputedStyle(node) : {};
      const isShown = display !== 'none';
      let style = isInShown ? `display:${display};visibility:${visibility ?? 'inherit'}` : '';
      if (isShown) {
        const box = node.getBoundingClientRect();
        boxes.set(node, box);
        if (box.width * box.height > 0) style += ';padding:1px';
        // An icon font's glyph is part of a control's name.
        for (const side of node.closest(CONTROL) ? ['before', 'after'] : []) {
          const { content, display: drawn } = getComputedStyle(node, `::${side}`);
          if (content !== 'none') style += `;--${side}:${content};--${side}-display:${drawn}`;
        }
      }
      return {
        tag: node.localName,
        namespace: node.namespaceURI,
        attributes,
        style,
        children: node instanceof HTMLTextAreaElement ? [] : copyAll(node, isShown),
        ...(node.shadowRoot && { shadow: copyAll(node.shadowRoot, isShown) }),
      };
    }
    const root = copy(document.documentElement, true);
    const url = location.href;
    return {
      boxes,
      has: (element) => places.has(element),
      of: (...marked) => ({ url, root, marks: marked.map((element) => places.get(element) ?? -1) }),
    };
  }

  const listeners: [string, (event: Event) => void][] = [];
  const attach = (): void => {
    for (const [type, listener] of listeners)
      addEventListener(type, listener, { capture: true, passive: /wheel|touch/.test(type) });
  };

  /** Handles an event before the page does. Events from scripts are ignored. */
  function on<Type extends keyof WindowEventMap>(
    type: Type,
    handle: (event: WindowEventMap[Type], node: Element) => void,
  ): void {
    listeners.push([
      type,
      (event) => {
        const node = event.composedPath().find((part) => part instanceof Element);
        if (event.isTrusted) handle(event as WindowEventMap[Type], node ?? document.documentElement);
      },
    ]);
    attach();
  }

  new MutationObserver((changes) => {
    for (const { target, oldValue, addedNodes } of changes) {
      // document.open() removes every listener.
      if (target === document) attach();
      if (oldValue?.toLowerCase() === 'password') notePassword(target as Element);
      for (const added of addedNodes) if (added instanceof HTMLInputElement) isPassword(added);
    }
  }).observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ['type'],
    attributeOldValue: true,
  });

  return {
    on,
    parentOf,
    selfAndAncestors,
    intendedElement,
    isBackground,
    isField,
    isPassword,
    textIn,
    snapshot,
  };
}
