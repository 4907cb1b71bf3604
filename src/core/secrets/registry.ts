import { MASK, type Mask, maskOfTexts } from './mask.ts';
import { formsOf, spellings } from './spellings.ts';

const PART = 6;

interface Secret {
  name: string | undefined;
  /** Only the environment says that it is a secret: no case uses it. */
  isInherited: boolean;
  forms: Map<string, number>;
}

/** The secrets of a run, or with a `parent` those of one of its trials, which no other trial sees. */
export class Secrets {
  readonly run: Secrets;
  private readonly parent: Secrets | undefined;
  private readonly known = new Map<string, Secret>();
  /** Patterns for secrets that are ordinary words, which are masked only beside their names. */
  private readonly placed = new Set<string>();
  private compiled: { size: number; pattern: RegExp; cutMask?: Mask } | undefined;

  constructor(parent?: Secrets) {
    this.parent = parent;
    this.run = parent?.run ?? this;
  }

  get size(): number {
    return this.known.size + this.placed.size + (this.parent?.size ?? 0);
  }

  add(value: string, name?: string, isInherited = false): void {
    if (value.trim() === '' || value === MASK) return;
    const secret = this.get(value);
    if (!secret) this.known.set(value, { name, isInherited, forms: formsOf(value) });
    // A golden holds the name, so it must not depend on the order, or on what else a machine has set.
    else if (
      name &&
      (!secret.name || (secret.isInherited === isInherited ? name < secret.name : !isInherited))
    )
      this.known.set(value, { ...secret, name, isInherited });
  }

  addPlaced(pattern: string): void {
    this.placed.add(pattern);
  }

  get(value: string): Secret | undefined {
    return this.known.get(value) ?? this.parent?.get(value);
  }

  /** The secret that a match of `pattern` spells. */
  spelledAs(found: string): string {
    if (this.get(found)) return found;
    const spells = ({ forms }: Secret): boolean =>
      new RegExp(`^(?:${[...forms.keys()].join('|')})$`).test(found);
    return this.entries().find(([, secret]) => spells(secret))?.[0] ?? found;
  }

  /** Matches any secret, in any spelling. */
  pattern(): RegExp {
    return this.compile().pattern;
  }

  /** Also masks the start of a secret before an ellipsis. */
  cutMask(): Mask {
    const compiled = this.compile();
    compiled.cutMask ??= maskOfTexts(this.entries().flatMap(([value]) => spellings(value)));
    return compiled.cutMask;
  }

  /** Whether the text has a stretch of some secret, too long to be there by chance. */
  holdsPart(text: string): boolean {
    const parts = Array.from({ length: text.length - PART + 1 }, (_, i) => text.slice(i, i + PART));
    return this.entries().some(([value]) => parts.some((part) => value.includes(part)));
  }

  startsOrEndsOne(text: string): boolean {
    return this.entries().some(([value]) => value.startsWith(text) || value.endsWith(text));
  }

  private entries(): [string, Secret][] {
    return [...this.known, ...(this.parent?.entries() ?? [])];
  }

  private compile(): NonNullable<Secrets['compiled']> {
    const { parent, size } = this;
    if (parent?.size === size) return parent.compile();
    if (this.compiled?.size === size) return this.compiled;
    // Longest first, so that a secret which starts with another is masked whole.
    const forms = [...new Map(this.entries().flatMap(([, secret]) => [...secret.forms]))].sort(
      ([, a], [, b]) => b - a,
    );
    this.compiled = {
      size,
      pattern: new RegExp([...forms.map(([form]) => form), ...this.run.placed].join('|'), 'g'),
    };
    return this.compiled;
  }
}
