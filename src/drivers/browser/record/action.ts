/** An element as it was: its tag, attributes, the style that selectors depend on, children and open shadow root. */
export interface ElementCopy {
  tag: string;
  namespace: string | null;
  attributes: [name: string, value: string][];
  style: string;
  children: (ElementCopy | string)[];
  shadow?: (ElementCopy | string)[];
}

/** A document just before an action. `marks` are the indexes of the target elements in tree order. */
export interface DocumentCopy {
  url: string;
  root: ElementCopy;
  marks: number[];
}

export type ActionKind =
  | 'CLICK'
  | 'DOUBLE_TAP'
  | 'RIGHT_CLICK'
  | 'HOVER'
  | 'DRAG_DROP'
  | 'SCROLL'
  | 'ENTER_VALUE'
  | 'PRESS_KEY'
  | 'DROPDOWN'
  | 'DROPDOWN_MULTISELECT'
  | 'CHECK'
  | 'UNCHECK'
  | 'UPLOAD_FILE'
  | 'ASSERTION';

/** One thing that a person did. Every text in it may be the page's own. */
export interface UserAction {
  kind: ActionKind;
  /** Counts presses of a button or a key in its document. */
  gesture: number;
  /** The gesture whose earlier action, such as a click on a label, this action replaces. */
  replaces?: number;
  /** The same for every action on one element of a document. */
  node?: number;
  /** Left out where there is no element, or typing goes on in one. */
  shot?: DocumentCopy;
  value?: string | string[];
  state?: 'VISIBLE' | 'TEXT_CONTAINS' | 'VALUE_EQUALS' | 'CHECKED' | 'UNCHECKED';
  password?: 'masked' | 'shown';
  /** A click that only put the caret in a field. */
  onlyFocuses?: boolean;
  /** How far the scrolled content reached, which grows in an endless list. */
  extent?: number;
}

/** What a person did that no step can repeat. */
export type UnsupportedAction =
  'background' | 'closedShadow' | 'modifier' | 'canvas' | 'dropOutside' | 'formatting';

export type PageMessage =
  UserAction | { kind: 'entered' } | { kind: 'closing' } | { kind: 'gap'; gap: UnsupportedAction };
