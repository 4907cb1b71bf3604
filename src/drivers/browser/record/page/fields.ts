import type { Dom } from './dom.ts';
import type { Outbox } from './outbox.ts';

/** Keys, and what they or the pointer change in a form. Runs in the page, so it can use nothing outside itself. */
export function listenToFields(dom: Dom, outbox: Outbox): void {
  const { on, intendedElement, isField, isPassword, textIn, snapshot } = dom;
  const NAMED = /^(Enter|Escape|Tab|Backspace|Delete|Insert|Home|End|Page(Up|Down)|Arrow\w+|F\d\d?)$/;
  const EDITING = /^(Backspace|Delete|Insert|Home|End|ArrowLeft|ArrowRight)$/;
  /** The browser's own: address bar, tabs, reload, history, zoom and developer tools. */
  const BROWSER_SHORTCUTS =
    /^((Control|Meta)\+(Shift\+)?([lrtwn=+0-]|Tab)|F5|F11|F12|Alt\+Arrow(Left|Right))$/i;
  /** What was pressed when the file chooser opened. */
  let opener: { input: Element; pressed: Element | undefined; gesture: number } | undefined;

  on('keydown', (event, node) => {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    const element = intendedElement(node);
    const isNamed = NAMED.test(key);
    if (event.isComposing || !(isNamed || /^[ -~]$/.test(key))) return;
    outbox.begin(element);
    // Control with Alt is AltGr, which types a character.
    const isShortcut = (ctrlKey || metaKey) && !altKey;
    if (isField(element) && (isNamed ? EDITING.test(key) : !isShortcut || /^[acvxyz]$/i.test(key))) return;
    if (element.matches('select') && key !== 'Tab') return;
    const modifiers = {
      Control: ctrlKey,
      Meta: metaKey,
      Alt: altKey,
      Shift: shiftKey && (isNamed || isShortcut),
    };
    const down = Object.entries(modifiers).flatMap(([name, isDown]) => (isDown ? name : []));
    const value = [...down, key === ' ' ? 'Space' : key].join('+');
    if (BROWSER_SHORTCUTS.test(value)) return;
    const target = element.matches('html, body') && !isField(element) ? undefined : element;
    const shot = target && snapshot().of(target);
    const send = (): void => outbox.send({ kind: 'PRESS_KEY', value, shot }, target);
    // A character may yet turn out to be typed into a field that cannot be seen, and be part of a password.
    if (isNamed || isShortcut || key === ' ') send();
    else outbox.hold('character', send);
  });
  on('keyup', () => outbox.flush('character'));

  function sendTyping(
    field: Element,
    shot = outbox.typing === field ? undefined : snapshot().of(field),
  ): void {
    const password = isPassword(field) ? (field.matches('[type=password]') ? 'masked' : 'shown') : undefined;
    outbox.send(
      { kind: 'ENTER_VALUE', replaces: outbox.gesture, shot, value: textIn(field), password },
      field,
    );
  }

  let isEditing = false;
  on('beforeinput', ({ inputType }, node) => {
    const field = intendedElement(node);
    outbox.drop('character');
    if (!isField(field)) return outbox.gap('closedShadow');
    if (inputType.startsWith('format')) return outbox.gap('formatting');
    // Enter in a one-line field submits, and types nothing.
    if (field instanceof HTMLInputElement && inputType === 'insertLineBreak') return;
    if (outbox.touched !== field) outbox.begin(field);
    outbox.flush();
    isEditing = true;
    setTimeout(() => {
      isEditing = false;
    });
    if (field.matches('input, textarea')) return;
    // An editor may make the change itself, and then no input event follows.
    const shot = outbox.typing === field ? undefined : snapshot().of(field);
    outbox.hold('editor', () => sendTyping(field, shot));
    setTimeout(() => outbox.flush('editor'));
  });

  // The page's own click on a file input counts too, since a styled button works that way.
  addEventListener(
    'click',
    (event) => {
      const [input] = event.composedPath();
      if (input instanceof HTMLInputElement && input.type === 'file')
        opener = { input, pressed: outbox.touched, gesture: outbox.gesture };
    },
    true,
  );

  function optionsOf({ options, selectedOptions }: HTMLSelectElement): string[] {
    return [...selectedOptions].map((option) => {
      const rivals = [...options].filter((other) => other !== option);
      const isClear =
        option.label && !rivals.some(({ label, value }) => [label, value].includes(option.label));
      return isClear ? option.label : option.value;
    });
  }

  /** A styled box lies over its input, and then only the label takes a click. */
  function handleOf(box: HTMLInputElement): Element {
    const { x, y, width, height } = box.getBoundingClientRect();
    const onTop = (box.getRootNode() as Document).elementFromPoint(x + width / 2, y + height / 2);
    return (width > 1 && onTop !== box && box.labels?.[0]) || box;
  }

  on('input', (_, node) => {
    const replaces = outbox.gesture;
    const { touched } = outbox;
    if (node instanceof HTMLInputElement && node.type === 'file') {
      const files = [...(node.files ?? [])];
      if (files.length === 0) return;
      Object.assign(globalThis, { chosenFiles: files });
      const opened = opener?.input === node ? opener : undefined;
      const target = opened?.pressed?.checkVisibility() ? opened.pressed : node;
      const value = files.map(({ name }) => name);
      outbox.send(
        { kind: 'UPLOAD_FILE', replaces: opened?.gesture, shot: snapshot().of(target), value },
        node,
      );
    } else if (node instanceof HTMLInputElement && /checkbox|radio/.test(node.type)) {
      // An arrow key moves on to the next radio button.
      const isInGroup =
        node.type === 'radio' &&
        touched?.matches('[type=radio]') &&
        touched.getAttribute('name') === node.name;
      if (touched !== node && !isInGroup) return;
      outbox.touched = undefined;
      outbox.send(
        { kind: node.checked ? 'CHECK' : 'UNCHECK', replaces, shot: snapshot().of(handleOf(node)) },
        node,
      );
    } else if (node instanceof HTMLSelectElement) {
      const [shot, options] = [snapshot().of(node), optionsOf(node)];
      if (node.multiple) outbox.send({ kind: 'DROPDOWN_MULTISELECT', shot, value: options }, node);
      else outbox.send({ kind: 'DROPDOWN', shot, value: options[0] ?? '' }, node);
    } else if (node === touched && node.matches('input, textarea')) {
      // A script can make a trusted input event in a text field, but no beforeinput.
      const isPicker = /date|time|month|week|range|color|number/.test((node as HTMLInputElement).type);
      if (isEditing || isPicker) sendTyping(node);
      isEditing = false;
    }
  });
}
