import { StepFailure, Unrecorded } from '../errors.ts';
import {
  asText,
  isLongInteger,
  isNumeric,
  type Json,
  type Key,
  mapStrings,
  parseJson,
  stringsIn,
} from '../json.ts';
import { TOO_DEEP, tooDeepAt } from '../json-text.ts';
import { escapeRegex, readSecret, redact, registerTrialSecret } from '../secrets/secrets.ts';
import { code, count, nearest, show } from '../wording.ts';
import { locate, type Path, parsePath, readPath } from './path.ts';
import { type Placeholder, parseTemplate, rootName } from './syntax.ts';

/** `{{amount | number}}`: for values that arrive as text, as CSV cells and `--var` do. */
export const CONVERSIONS: Record<string, (value: Json) => Json | undefined> = {
  text: asText,
  number: (value) => toNumber(asText(value).trim()),
  boolean: (value) => (/^(true|false)$/i.test(asText(value)) ? /^t/i.test(asText(value)) : undefined),
  json: (value) => (typeof value === 'string' ? parseJson(value) : value),
  regex: asText,
};

/** Undefined too where a double cannot hold it, as with a 20-digit id. */
function toNumber(text: string): number | undefined {
  if (!/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text)) return undefined;
  const number = Number(text);
  return (/[.e]/i.test(text) ? Number.isFinite(number) : Number.isSafeInteger(number)) ? number : undefined;
}

function hintFor(value: Json, conversion: string | undefined): string {
  const text = asText(value);
  if (conversion === 'json' && tooDeepAt(text) !== undefined) return `: it ${TOO_DEEP}`;
  if (conversion === 'number' && isLongInteger(text))
    return '; `| json` keeps all the digits of a long integer';
  const isFormatted = conversion === 'number' && /\d[,'’\s]\d/.test(text);
  return isFormatted ? '; write it as 1234.5, with a decimal point and no other separator' : '';
}

export class UndefinedName extends StepFailure {
  /** The variable that the name starts with. */
  readonly root: string;

  constructor(name: string, guess: string | undefined) {
    super(`${code(`{{${name}}}`)} is not defined${guess ? `; did you mean ${code(guess)}?` : ''}`);
    this.root = rootName(name);
  }
}

const MAX_VARIABLE_CHARACTERS = 16 * 1024 * 1024;

// A noncharacter, so that it cannot occur in a case.
const HOLE = '\ufdd0';

const JSON_NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[-+]?\d+)?$/i;

/** A variable, or a scalar inside one, as its author typed it. The first key is the variable's name. */
export type Typed = (keys: readonly Key[]) => string | undefined;

type OnChange = (name: string, value: Json | undefined) => void;

/** The names that templates can use. What is substituted is never parsed again. */
export class Scope {
  private readonly values: Map<string, Json>;
  private readonly declared: ReadonlyMap<string, Json>;
  private readonly parent: Scope | undefined;
  private readonly typed: Typed | undefined;
  private readonly onChange: OnChange | undefined;
  private readonly unknown = new Set<string>();
  private readonly rendering = new Set<string>();
  private readonly rendered = new Map<string, Json>();
  private readonly sensitive = new Set<string>();
  private readonly borrowed: string[] = [];

  /** `values` are data. `declared` are an author's variables, rendered on first use. */
  constructor(
    values: Iterable<[string, Json]> = [],
    declared: ReadonlyMap<string, Json> = new Map(),
    { parent, typed, onChange }: { parent?: Scope; typed?: Typed; onChange?: OnChange } = {},
  ) {
    this.values = new Map(values);
    this.declared = declared;
    this.parent = parent;
    this.typed = typed;
    this.onChange = onChange;
  }

  with(values: Record<string, Json>): Scope {
    return new Scope(Object.entries(values), undefined, { parent: this });
  }

  /** Undefined takes the value away. */
  set(name: string, value: Json | undefined): void {
    if (value === undefined) this.values.delete(name);
    else this.values.set(name, this.registered(name, value));
    this.unknown.delete(name);
    // A declared variable may be built from this one.
    this.rendered.clear();
    this.onChange?.(name, value);
  }

  /** The variable had a value that was not stored. */
  forget(name: string): void {
    this.unknown.add(name);
    this.rendered.clear();
  }

  /** Whatever this variable holds, now or later, is a secret. */
  conceal(name: string): void {
    this.sensitive.add(name);
    this.registered(name, this.values.get(name) ?? '');
  }

  /** For a loop's own names: returns a function that restores their current values. */
  borrow(names: readonly string[]): () => void {
    const before = names.map((name) => [name, this.values.get(name)] as const);
    const depth = this.borrowed.length;
    this.borrowed.push(...names);
    return () => {
      this.borrowed.length = depth;
      for (const [name, value] of before) this.set(name, value);
    };
  }

  /** A scope that keeps the loop's current values. A mock needs it, since it is called after its round ends. */
  inThisRound(): Scope {
    return new Scope(
      [...this.values].filter(([name]) => this.borrowed.includes(name)),
      undefined,
      { parent: this },
    );
  }

  /** A variable, or a path into one. */
  get(name: string): Json | undefined {
    const whole = this.variable(name);
    const root = rootName(name);
    if (whole !== undefined || root === name) return whole;
    return readPath(this.variable(root), parsePath(name).slice(1));
  }

  /** A template that stands alone keeps its type. */
  render(value: Json): Json {
    return mapStrings(value, (text) => {
      const [only, ...rest] = parseTemplate(text);
      return typeof only === 'object' && rest.length === 0 ? this.resolve(only) : this.text(text);
    });
  }

  /** `encode` makes each substituted value safe for where the text is going, such as a URL. */
  text(template: string, encode: (value: string, from: Placeholder) => string = (value) => value): string {
    return parseTemplate(template)
      .map((part) => (typeof part === 'string' ? part : encode(this.textOf(part), part)))
      .join('');
  }

  /** A value inside a longer pattern is literal text. One that is the whole pattern is a pattern. */
  regex(template: string): string {
    const [only, ...rest] = parseTemplate(template);
    if (typeof only === 'object' && only.kind === 'name' && rest.length === 0) return this.pattern(only);
    return this.text(template, (value, from) => {
      if (from.kind === 'literal') return value;
      if (from.kind === 'name' && from.conversion === 'regex') return this.pattern(from);
      const escaped = escapeRegex(value);
      // Failures quote the pattern.
      if (redact(value) !== value) registerTrialSecret(escaped);
      return escaped;
    });
  }

  /** Splits the path first and substitutes after, so that a value with dots or brackets stays one value. */
  path(template: string): Path {
    const values: string[] = [];
    const outline = this.text(
      template,
      // Records are found by value, so `1.0` must not keep its spelling.
      (_, from) => `${HOLE}${values.push(asText(this.resolve(from))) - 1}${HOLE}`,
    );
    if (values.length === 0) return parsePath(outline);
    return parsePath(outline, (piece) =>
      piece.replace(/\ufdd0(\d+)\ufdd0/g, (_, i) => values[Number(i)] ?? ''),
    );
  }

  private registered(name: string, value: Json): Json {
    if (this.sensitive.has(name))
      for (const [text] of stringsIn(isNumeric(value) ? String(value) : value))
        registerTrialSecret(text, name);
    return value;
  }

  private names(): string[] {
    return [...this.values.keys(), ...this.declared.keys(), ...(this.parent?.names() ?? [])];
  }

  private variable(name: string): Json | undefined {
    if (this.unknown.has(name)) throw new Unrecorded(`the value of ${code(name)}`);
    if (this.values.has(name)) return this.values.get(name);
    if (this.rendered.has(name)) return this.rendered.get(name);
    const declared = this.declared.get(name);
    if (declared === undefined) return this.parent?.variable(name);
    if (this.rendering.has(name)) throw new StepFailure(`the variable ${code(name)} refers to itself`);
    this.rendering.add(name);
    try {
      const value = this.render(declared);
      // Variables that each repeat the one before double at every step, as aliases can.
      if (asText(value).length > MAX_VARIABLE_CHARACTERS)
        throw new StepFailure(
          `the variable ${code(name)} is over the limit of ${count(MAX_VARIABLE_CHARACTERS, 'character')}`,
        );
      this.rendered.set(name, this.registered(name, value));
    } finally {
      this.rendering.delete(name);
    }
    return this.rendered.get(name);
  }

  /** What an author declared for the name, while nothing has replaced it. */
  private declaration(name: string): Json | undefined {
    if (this.values.has(name)) return undefined;
    return this.declared.has(name) ? this.declared.get(name) : this.parent?.declaration(name);
  }

  private pattern(placeholder: Placeholder & { kind: 'name' }): string {
    // First, since it refuses a variable that refers to itself.
    const text = this.textOf(placeholder);
    const declared = this.declaration(placeholder.name);
    return typeof declared === 'string' && !this.sensitive.has(placeholder.name)
      ? this.regex(declared)
      : text;
  }

  /** `100.00` stays `100.00`: as `100` it would also be found in `100.75`. */
  private textOf(placeholder: Placeholder): string {
    const value = this.resolve(placeholder);
    if (placeholder.kind !== 'name' || placeholder.conversion === 'number') return asText(value);
    return (typeof value === 'number' && this.typedNumber(placeholder.name)) || asText(value);
  }

  private typedNumber(name: string): string | undefined {
    const value = this.get(name);
    const declared = this.declaration(name);
    if (typeof value !== 'number') return undefined;
    // A variable that is only another name for a number.
    if (typeof declared === 'string') return this.text(declared);
    const root = this.variable(name) === undefined ? rootName(name) : name;
    const inner = root === name ? [] : (locate(this.variable(root), parsePath(name).slice(1)) ?? []);
    const typed = this.typed?.([root, ...inner]) ?? this.parent?.typedNumber(name);
    return typed && JSON_NUMBER.test(typed) && Number(typed) === value ? typed : undefined;
  }

  private resolve(placeholder: Placeholder): Json {
    if (placeholder.kind === 'literal') return placeholder.text;
    if (placeholder.kind === 'secret') return readSecret(placeholder.key);
    const { name, conversion } = placeholder;
    const value = this.get(name);
    if (value === undefined) {
      const isKnown = this.variable(rootName(name)) !== undefined;
      throw new UndefinedName(name, isKnown ? undefined : nearest(rootName(name), this.names()));
    }
    if (conversion === 'text') return this.typedNumber(name) ?? asText(value);
    const converted = conversion ? CONVERSIONS[conversion]?.(value) : value;
    if (converted === undefined)
      throw new StepFailure(
        `${code(name)} is ${show(value)}, which is no ${conversion}${hintFor(value, conversion)}`,
      );
    return converted;
  }
}
