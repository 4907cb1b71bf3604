import type { Dom, Snapshot } from './dom.ts';
import type { Outbox } from './outbox.ts';

/** Clicks, drags and scrolls. Runs in the page, so it can use nothing outside itself. */
export function listenToPointer(dom: Dom, outbox: Outbox): void {
  const { on, selfAndAncestors, intendedElement, isBackground, isField, snapshot } = dom;
  const DRAG_PIXELS = 8;
  /** A scroll that comes later than this after the wheel is the page's own. */
  const COAST_MS = 1000;
  let press:
    | {
        element: Element;
        before: Snapshot;
        x: number;
        y: number;
        isOnBackground: boolean;
        isSecond?: boolean;
      }
    | undefined;
  let dragged: Element | undefined;
  let hasChanged = false;
  const changes = new MutationObserver(() => {
    hasChanged = true;
  });
  let scrolling: { line: Element[]; until: number; before?: Snapshot } | undefined;

  function sendClick(): void {
    if (!press) return;
    const { element, before, isOnBackground, isSecond } = press;
    const field = outbox.touched ?? element;
    // The value that these end up with is the step.
    if (field.matches('select, [type=range], [type=color]')) return;
    if (element.matches('canvas')) outbox.gap('canvas');
    const onlyFocuses = isField(field) && !field.matches('[readonly], [role=combobox], [aria-haspopup]');
    const shot = before.of(element);
    if (isOnBackground) outbox.gap('background');
    else if (isSecond && !field.matches('[type=checkbox], [type=radio]'))
      outbox.send({ kind: 'DOUBLE_TAP', replaces: outbox.gesture - 1, shot, onlyFocuses }, field);
    else outbox.send({ kind: 'CLICK', shot, onlyFocuses }, field);
  }

  /** Replay finds both ends before it drags, so the drop target is what was there then. */
  function sendDrag(source: Element, before: Snapshot, { clientX: x, clientY: y }: MouseEvent): void {
    const root = source.getRootNode() as Document | ShadowRoot;
    const under = root
      .elementsFromPoint(x, y)
      .find((node) => before.has(node) && !selfAndAncestors(node).includes(source));
    const wasThere = (node: Element): boolean => {
      const box = before.boxes.get(node);
      return node !== source && !!box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    };
    const target = (under?.contains(source) && [...under.children].find(wasThere)) || under;
    if (!target || target.matches('html, body')) outbox.gap('dropOutside');
    else outbox.send({ kind: 'DRAG_DROP', shot: before.of(source, intendedElement(target)) }, source);
  }

  function isOnScrollbar(node: Element, { offsetX, offsetY, clientX, clientY }: MouseEvent): boolean {
    const { clientWidth, clientHeight, scrollWidth, scrollHeight } = node;
    const [x, y] = node === document.documentElement ? [clientX, clientY] : [offsetX, offsetY];
    return (
      clientWidth > 0 &&
      ((scrollHeight > clientHeight && x >= clientWidth) || (scrollWidth > clientWidth && y >= clientHeight))
    );
  }

  function startScrolling(node: Element, ms: number): void {
    const line = selfAndAncestors(node);
    scrolling = { ...scrolling, line, until: performance.now() + ms };
    // Scroll events do not leave a shadow root.
    for (const root of new Set(line.map((part) => part.getRootNode())))
      root.addEventListener('scroll', noteScroll, true);
  }

  function noteScroll({ target, isTrusted }: Event): void {
    if (!isTrusted || !scrolling || performance.now() > scrolling.until) return;
    const box = target instanceof Element ? target : undefined;
    if (box && !scrolling.line.includes(box)) return;
    scrolling.before ??= box && snapshot();
    const shot = box && scrolling.before?.of(box);
    const { scrollLeft, scrollTop, scrollHeight } =
      box ?? document.scrollingElement ?? document.documentElement;
    const value = `${Math.round(scrollLeft)},${Math.round(scrollTop)}`;
    outbox.hold('scroll', () => {
      if (scrolling) scrolling.before = undefined;
      outbox.send({ kind: 'SCROLL', shot, value, extent: scrollHeight }, box);
    });
    clearTimeout(resting);
    resting = setTimeout(() => outbox.flush('scroll'), 150);
  }
  let resting: ReturnType<typeof setTimeout> | undefined;

  on('wheel', (_, node) => startScrolling(node, COAST_MS));
  on('touchmove', (_, node) => startScrolling(node, COAST_MS));
  on('keydown', () => {
    scrolling = undefined;
  });

  on('pointerdown', (event, node) => {
    if (event.altKey) return;
    const element = intendedElement(node);
    outbox.begin(element);
    press = dragged = scrolling = undefined;
    if (isOnScrollbar(node, event)) return startScrolling(node, Number.POSITIVE_INFINITY);
    const isModified = event.ctrlKey || event.metaKey || event.shiftKey;
    // A link in a new tab becomes a LAUNCH, once something is done there.
    if (event.button === 1 || event.button > 2 || (isModified && element.matches('a[href]'))) return;
    if (isModified && !element.matches('select') && !isField(element)) outbox.gap('modifier');
    outbox.sendHovers(element);
    const before = snapshot();
    if (event.button === 2) return outbox.send({ kind: 'RIGHT_CLICK', shot: before.of(element) }, element);
    press = { element, before, x: event.clientX, y: event.clientY, isOnBackground: isBackground(element) };
    hasChanged = false;
    changes.observe(document, { subtree: true, childList: true, attributes: true });
    outbox.hold('press', sendClick);
  });

  on('mousedown', ({ detail }) => {
    if (press) press.isSecond = detail === 2;
  });

  on('pointerup', (event, node) => {
    changes.disconnect();
    if (scrolling) scrolling.until = performance.now() + COAST_MS;
    if (!press || !outbox.drop('press')) return;
    const { element, before, x, y } = press;
    const [was, now] = [before.boxes.get(element), element.getBoundingClientRect()];
    const hasMoved = Math.hypot(now.x - (was?.x ?? 0), now.y - (was?.y ?? 0)) > DRAG_PIXELS;
    const isAway = Math.hypot(event.clientX - x, event.clientY - y) > DRAG_PIXELS;
    const hasLeft =
      hasMoved ||
      !document
        .elementsFromPoint(event.clientX, event.clientY)
        .some((part) => selfAndAncestors(element).includes(part) && (part === element || part.shadowRoot));
    const selectsText = getSelection()?.isCollapsed === false && !hasChanged;
    if (!isAway || isField(element) || element.matches('select')) sendClick();
    else if (selectsText) return;
    else if (hasLeft || intendedElement(node) !== element) sendDrag(element, before, event);
    else sendClick();
  });

  on('pointercancel', () => outbox.drop('press'));
  on('dragstart', (_, node) => {
    outbox.drop('press');
    dragged = node;
  });
  on('drop', (event) => {
    if (press && dragged) sendDrag(dragged, press.before, event);
    else outbox.gap('dropOutside');
    dragged = undefined;
  });
}
