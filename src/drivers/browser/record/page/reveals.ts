import type { Dom } from './dom.ts';

export type Reveals = ReturnType<typeof watchReveals>;

/** Notes which hover brought what into view. Runs in the page, so it can use nothing outside itself. */
export function watchReveals({ on, selfAndAncestors, intendedElement }: Dom) {
  /** Menus wait a little before they open. */
  const INTENT_MS = 800;
  const AT_ONCE_MS = 80;
  /** An element that appears this soon after a click or a key was caused by that, not by a hover. */
  const AFTERMATH_MS = 1000;
  const NEAR_PIXELS = 24;
  const triggers = new WeakMap<Element, Element>();
  let shown = new Set<Element>();
  /** The elements under the pointer, innermost first, with when it came to each. */
  let entered = new Map<Element, number>();
  let actedAt = performance.now();
  let scannedAt = 0;
  let timers: ReturnType<typeof setTimeout>[] = [];
  let trailing: ReturnType<typeof setTimeout> | undefined;

  function isBeside(one: Element, other: Element): boolean {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    const gap = Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
    return Math.abs(gap) <= NEAR_PIXELS;
  }

  function triggerOf(revealed: Element, before: Set<Element>, now: number): Element | undefined {
    const patience = now - actedAt > AFTERMATH_MS ? INTENT_MS : AT_ONCE_MS;
    const fresh = [...entered].flatMap(([node, at]) =>
      at > actedAt && now - at <= patience && before.has(node) ? node : [],
    );
    const [pointed] = fresh;
    if (!pointed || pointed.matches('html, body')) return undefined;
    const line = selfAndAncestors(revealed);
    const isRelated =
      fresh.some((node) => line.includes(node) && !node.matches('html, body, main')) ||
      fresh.some((node) => node.nextElementSibling === revealed) ||
      (/absolute|fixed/.test(getComputedStyle(revealed).position) &&
        isBeside(intendedElement(pointed), revealed));
    return isRelated ? intendedElement(pointed) : undefined;
  }

  function scan(now = performance.now()): void {
    const before = shown;
    shown = new Set();
    const visit = (node: Element, isInNew: boolean): void => {
      const isShown = node.checkVisibility({ visibilityProperty: true });
      if (!isShown && getComputedStyle(node).display === 'none') return;
      const isNew = isShown && !before.has(node);
      if (isShown) shown.add(node);
      if (isNew && !isInNew) {
        const trigger = triggerOf(node, before, now);
        if (trigger) triggers.set(node, trigger);
        else triggers.delete(node);
      }
      if (node.localName === 'svg') return;
      for (const child of [...node.children, ...(node.shadowRoot?.children ?? [])])
        visit(child, isInNew || isNew);
    };
    if (document.documentElement) visit(document.documentElement, false);
    scannedAt = performance.now();
  }

  on('pointerover', ({ buttons }, node) => {
    if (buttons) return;
    const now = performance.now();
    entered = new Map(selfAndAncestors(node).map((part) => [part, entered.get(part) ?? now]));
    scan(now);
    for (const timer of timers) clearTimeout(timer);
    // The first scan runs after the page's own handlers, and the others after a transition.
    timers = [setTimeout(scan, 0, now), ...[60, 350, 700].map((ms) => setTimeout(scan, ms))];
  });
  for (const type of ['pointerdown', 'pointerup', 'keydown', 'DOMContentLoaded'] as const)
    on(type, () => {
      actedAt = performance.now();
      setTimeout(scan);
    });
  new MutationObserver(() => {
    if (trailing !== undefined) return;
    const wait = Math.max(0, scannedAt + 50 - performance.now());
    trailing = setTimeout(() => {
      trailing = undefined;
      scan();
    }, wait);
  }).observe(document, { subtree: true, childList: true, attributes: true });
  scan();

  /** The hovers that made a node visible, outermost first. Each is returned once. */
  function take(node: Element): { trigger: Element; revealed: Element }[] {
    const revealed = selfAndAncestors(node).find((part) => triggers.has(part));
    const trigger = revealed && triggers.get(revealed);
    if (!revealed || !trigger) return [];
    triggers.delete(revealed);
    return trigger.checkVisibility() ? [...take(trigger), { trigger, revealed }] : take(node);
  }

  return { take };
}
