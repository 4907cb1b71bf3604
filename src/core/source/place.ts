import path from 'node:path';
import type { Diagnostic, Position } from '../diagnostics.ts';
import { messageOf } from '../errors.ts';
import { displayPath } from '../files.ts';
import { type Json, type Key, valueAt } from '../json.ts';
import { lineAt } from '../json-text.ts';

/** One parsed document, which can say where each of its values was written. */
export interface Source {
  /** Absolute. */
  file: string;
  value: Json;
  /** Falls back on the nearest enclosing value that is written. */
  position(keys: readonly Key[], part: 'key' | 'value'): Position;
  /** A scalar as it was typed: `1.10`, where its value is 1.1. */
  typed(keys: readonly Key[]): string | undefined;
  /** Where YAML did not read what was meant. That is reported, so what follows from it is not. */
  misreadLines?: ReadonlySet<number>;
  /** Where each key that a translation renamed was written. */
  origins?: Record<string, Key[]>;
  /** For a case that was written as a runbook: what a case has no key for. */
  runbook?: { rules: VariableRule[]; columns: Record<string, string> | undefined };
}

export function positionAt(
  file: string,
  text: string,
  offset: number,
  line = lineAt(text, offset),
): Position {
  const start = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  const end = text.indexOf('\n', start);
  return {
    file: displayPath(file),
    line,
    column: offset - start + 1,
    text: text.slice(start, end < 0 ? undefined : end).replace(/\r$/, ''),
  };
}

/** Where a runbook's variable gets its value, which only a trial can settle. */
export interface VariableRule {
  name: string;
  envKey: string | undefined;
  required: boolean;
  sensitive: boolean;
  place: Place;
}

/** A value in a file, and the list that its diagnostics go to. */
export class Place {
  readonly source: Source;
  readonly keys: readonly Key[];
  readonly problems: Diagnostic[];
  /** Every trial asks where its steps are. */
  private valuePosition: Position | undefined;

  constructor(source: Source, problems: Diagnostic[], keys: readonly Key[] = []) {
    this.source = source;
    this.problems = problems;
    this.keys = keys;
  }

  get value(): Json | undefined {
    return valueAt(this.source.value, this.keys);
  }

  get folder(): string {
    return path.dirname(this.source.file);
  }

  at(...keys: Key[]): Place {
    return new Place(this.source, this.problems, [...this.keys, ...keys]);
  }

  /** The items of a list. A lone item stands for a list of one. */
  items(): Place[] {
    const { value } = this;
    if (Array.isArray(value)) return value.map((_, i) => this.at(i));
    return value ? [this] : [];
  }

  /** A scalar as it was typed. */
  typed(keys: readonly Key[]): string | undefined {
    return this.source.typed([...this.keys, ...keys]);
  }

  /** This value, rewritten. `origins` says where each renamed key was written, so positions stay true. */
  translated(value: Json, origins: Record<string, Key[]> = {}, runbook?: Source['runbook']): Place {
    const { source } = this;
    const written = (keys: readonly Key[]): Key[] => {
      const [first = '', ...rest] = keys;
      const origin = Object.hasOwn(origins, first) && origins[first];
      return [...this.keys, ...(origin ? [...origin, ...rest] : keys)];
    };
    return new Place(
      {
        ...source,
        value,
        runbook,
        origins: { ...source.origins, ...origins },
        position: (keys, part) => source.position(written(keys), part),
        typed: (keys) => source.typed(written(keys)),
      },
      this.problems,
    );
  }

  position(part: 'key' | 'value' = 'value'): Position {
    if (part === 'key') return this.source.position(this.keys, part);
    this.valuePosition ??= this.source.position(this.keys, part);
    return this.valuePosition;
  }

  problem(message: string, fix?: string, part: 'key' | 'value' = 'value'): undefined {
    const position = this.position(part);
    const follows = this.source.misreadLines?.has(position.line);
    // Diagnostics are read in a terminal, where backticks are noise.
    this.problems.push({ message: message.replaceAll('`', ''), fix, position, follows });
  }

  /** Reports here what the work throws. */
  attempt<Value>(work: () => Value, fix?: string): Value | undefined {
    try {
      return work();
    } catch (error) {
      return this.problem(messageOf(error), fix);
    }
  }
}
