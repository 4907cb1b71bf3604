// Small jobs on an element, each in one message to the page. `evaluate` and `focus` take seven, and for `evaluate`
// Playwright loads its large script into the page a second time.
import type { Locator } from 'playwright';
import { untraced } from '../trace/untraced.ts';

export const PROBES = 'passk-probe';

/** Runs in the page, as a selector engine: it matches the element itself where the probe holds. */
export function probeEngine(): { queryAll(element: HTMLElement, name: string): Element[] } {
  const hidesText = (field: Element): boolean =>
    field.matches('[type=password], [autocomplete$=-password]') ||
    !['', 'none'].includes(getComputedStyle(field).getPropertyValue('-webkit-text-security'));
  const isPassword = (element: Element): boolean =>
    [element, element.closest('label')?.control, element.shadowRoot?.activeElement].some(
      (field) => field && hidesText(field),
    );
  const probes: Record<string, (element: HTMLElement) => boolean> = {
    password: isPassword,
    'no-password': (element) => !isPassword(element),
    // `innerText` has nothing of a field, stops at a shadow root, and has an SVG's text that is not drawn.
    'plain-text': (element) =>
      element instanceof HTMLElement &&
      !element.matches('input, textarea, select') &&
      ![element, ...element.querySelectorAll('*')].some(
        (each) => each.shadowRoot || each.matches('slot, svg text'),
      ),
    full: (element) => {
      const { value, maxLength } = (element.closest('label')?.control ?? element) as HTMLInputElement;
      return value?.length === maxLength;
    },
    focus: (element) => {
      element.focus();
      return true;
    },
  };
  return { queryAll: (element, name) => (probes[name]?.(element) ? [element] : []) };
}

/** False too for an element that has gone. */
export async function probe(
  element: Locator,
  name: 'password' | 'no-password' | 'plain-text' | 'full' | 'focus',
): Promise<boolean> {
  return (await untraced(element, () => element.locator(`${PROBES}=${name}`).count())) > 0;
}
