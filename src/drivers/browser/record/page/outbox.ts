import type { PageMessage, UnsupportedAction, UserAction } from '../action.ts';
import type { Dom } from './dom.ts';
import type { Reveals } from './reveals.ts';

export type Outbox = ReturnType<typeof openOutbox>;

/** Shared state of the listeners. Runs in the page, so it can use nothing outside itself. */
export function openOutbox({ on, snapshot }: Dom, reveals: Reveals, binding: (json: string) => void) {
  const post = (message: PageMessage): void => binding(JSON.stringify(message));
  const ids = new Map<Element, number>();
  const held = new Map<string, () => void>();

  const outbox = {
    gesture: 0,
    /** The target of the latest press. The page itself caused a change to any other control. */
    touched: undefined as Element | undefined,
    /** The field of the latest action, if that was typing. */
    typing: undefined as Element | undefined,

    begin(element: Element): void {
      outbox.flush();
      outbox.gesture++;
      outbox.touched = element instanceof HTMLLabelElement ? (element.control ?? element) : element;
    },

    send(action: Omit<UserAction, 'gesture'>, element?: Element): void {
      if (element && !ids.has(element)) ids.set(element, ids.size);
      outbox.typing = action.kind === 'ENTER_VALUE' ? element : undefined;
      post({ ...action, gesture: outbox.gesture, node: element && ids.get(element) });
    },

    sendHovers(element: Element): void {
      for (const { trigger, revealed } of reveals.take(element))
        outbox.send({ kind: 'HOVER', shot: snapshot(revealed).of(trigger) }, trigger);
    },

    gap: (gap: UnsupportedAction): void => post({ kind: 'gap', gap }),

    /** Keeps an action that is not over yet. It goes out before the next one, or as the page is left. */
    hold: (name: string, send: () => void): void => void held.set(name, send),
    drop: (name: string): boolean => held.delete(name),
    flush(only?: string): void {
      for (const [name, send] of held) if ((only ?? name) === name && held.delete(name)) send();
    },
  };

  on('beforeunload', () => outbox.flush());
  if (parent !== window) {
    on('pointerover', ({ relatedTarget }) => relatedTarget || post({ kind: 'entered' }));
    on('focus', ({ target }) => target === window && post({ kind: 'entered' }));
  }
  addEventListener('passk-closing', () => post({ kind: 'closing' }));
  return outbox;
}
