import type { UserAction } from '../action.ts';
import type { Dom } from './dom.ts';
import type { Outbox } from './outbox.ts';

/** Alt+click adds a check, and the page never hears of it. Runs in the page, so it can use nothing outside itself. */
export function listenForChecks(dom: Dom, outbox: Outbox): void {
  const { on, intendedElement, isField, isPassword, textIn, snapshot } = dom;
  const LONGEST_TEXT = 200;

  function expectationOf(element: Element): Pick<UserAction, 'state' | 'value'> {
    if (isPassword(element)) return { state: 'VISIBLE' };
    if (element.matches('input[type=checkbox], input[type=radio]'))
      return { state: element.matches(':checked') ? 'CHECKED' : 'UNCHECKED' };
    if (element instanceof HTMLSelectElement) return { state: 'VALUE_EQUALS', value: element.value };
    if (isField(element) && element.matches('input, textarea'))
      return { state: 'VALUE_EQUALS', value: textIn(element) };
    // biome-ignore lint/performance/useDomNodeTextContent: the check reads what is shown
    const text = ((element as HTMLElement).innerText ?? '').replace(/\s+/g, ' ').trim();
    return text && text.length <= LONGEST_TEXT
      ? { state: 'TEXT_CONTAINS', value: text }
      : { state: 'VISIBLE' };
  }

  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'] as const)
    on(type, (event, node) => {
      // Alt+Enter on a button clicks it too, with no pointer.
      if (!event.altKey || (type === 'click' && event.detail === 0)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (type !== 'pointerdown') return;
      const pointed = intendedElement(node);
      const box = pointed instanceof HTMLLabelElement ? pointed.control : null;
      const element = box?.matches('[type=checkbox], [type=radio]') ? box : pointed;
      outbox.begin(document.documentElement);
      outbox.sendHovers(element);
      outbox.send({ kind: 'ASSERTION', shot: snapshot().of(element), ...expectationOf(element) }, element);
      pointed.animate({ outline: ['3px solid #1a7f37', '3px solid transparent'] }, 900);
    });
}
