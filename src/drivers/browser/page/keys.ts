import type { Locator } from 'playwright';
import type { PageView } from '../view.ts';
import { withPageTimeout } from '../wait.ts';

const NAMES = [
  ...'Control Shift Alt Meta ControlOrMeta Enter Escape Tab Space Backspace Delete Insert'.split(' '),
  ...'Home End PageUp PageDown ArrowUp ArrowDown ArrowLeft ArrowRight CapsLock ContextMenu'.split(' '),
  ...Array.from({ length: 12 }, (_, i) => `F${i + 1}`),
];

const SPELLINGS = new Map([
  ...NAMES.map((name) => [name.toLowerCase(), name] as const),
  ...Object.entries({
    ctrl: 'Control',
    cmd: 'Meta',
    command: 'Meta',
    option: 'Alt',
    mod: 'ControlOrMeta',
    esc: 'Escape',
    return: 'Enter',
    del: 'Delete',
    up: 'ArrowUp',
    down: 'ArrowDown',
    left: 'ArrowLeft',
    right: 'ArrowRight',
  }),
]);

/** From a shortcut as a menu prints it, `Ctrl + K`, to Playwright's `Control+k`. */
export function shortcutOf(written: string): string {
  if (written.length === 1) return written;
  const keys = written
    .trim()
    .split(/(?<=[^+\s])\s*\+\s*/)
    .map((key) => SPELLINGS.get(key.toLowerCase().replace(/[-_ ]/g, '')) ?? key);
  const isUnshifted = keys.length > 1 && !keys.includes('Shift');
  return keys.map((key) => (isUnshifted && key.length === 1 ? key.toLowerCase() : key)).join('+');
}

const RELOADS =
  /^((Control|Meta|ControlOrMeta|Shift)\+)*F5$|^(Shift\+)?(Control|Meta|ControlOrMeta)\+(Shift\+)?r$/i;

/** Keys reach only the page, so the browser's own answer to F5 is given here, unless the page takes the key. */
export async function pressing(view: PageView, key: string, press: () => Promise<void>): Promise<void> {
  if (!RELOADS.test(key)) return press();
  const watching = view.frame.evaluateHandle(() => {
    const seen: Event[] = [];
    addEventListener('keydown', (event) => seen.push(event), true);
    return seen;
  });
  const seen = await withPageTimeout(view, watching);
  await press();
  // A page that has already left took the key too.
  const isTaken = seen.evaluate((events) => events.at(-1)?.defaultPrevented).catch(() => true);
  if (!(await withPageTimeout(view, isTaken))) await view.tab.move('reload', view.timeoutMs);
}

/** Fills the field that has the focus as a phone's keyboard does: during the press of a key that has no name, for those that listen to keys. */
export async function fillWithKey(view: PageView, element: Locator, value: string): Promise<void> {
  const options = { timeout: view.timeoutMs };
  const devtools = await view.tab.devtools;
  const send = async (type: 'rawKeyDown' | 'keyUp'): Promise<void> => {
    const key = { type, key: 'Unidentified', windowsVirtualKeyCode: 229 };
    // The text may have closed the window.
    await devtools?.send('Input.dispatchKeyEvent', key).catch(() => {});
  };
  await withPageTimeout(view, send('rawKeyDown'));
  await element.fill(value, options);
  await withPageTimeout(view, send('keyUp'));
}

/** As opposed to a selector. Only a named key counts, since `a` is also an element. */
export function isKey(written: string): boolean {
  return NAMES.includes(shortcutOf(written).split('+').at(-1) ?? '');
}
