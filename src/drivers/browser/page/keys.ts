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
