/** An element as it was: its tag, attributes, the style that selectors depend on, children and open shadow root. */
export interface Copy {
  tag: string;
  namespace: string | null;
  attributes: [name: string, value: string][];
  style: string;
  children: (Copy | string)[];
  shadow?: (Copy | string)[];
}

/** A document just before an action. `marks` are the elements meant, as places in a walk of the tree. */
export interface Shot {
  url: string;
  root: Copy;
  marks: number[];
}

export type Kind =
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
export interface Action {
  kind: Kind;
  /** Counts presses of a button or a key in its document. */
  gesture: number;
  /** What this gesture was first taken for, such as a click on a label, is taken back. */
  replaces?: number;
  /** The same for every action on one element of a document. */
  node?: number;
  /** Left out where there is no element, or typing goes on in one. */
  shot?: Shot;
  value?: string | string[];
  state?: 'VISIBLE' | 'TEXT_CONTAINS' | 'VALUE_EQUALS' | 'CHECKED' | 'UNCHECKED';
  password?: 'masked' | 'shown';
  /** A click that only put the caret in a field. */
  onlyFocuses?: boolean;
  /** How far the scrolled content reached, which grows in an endless list. */
  extent?: number;
}

/** What a person did that no step can repeat. */
export type Gap = 'background' | 'closedShadow' | 'modifier' | 'canvas' | 'dropOutside' | 'formatting';

export type Message = Action | { kind: 'entered' } | { kind: 'closing' } | { kind: 'gap'; gap: Gap };
