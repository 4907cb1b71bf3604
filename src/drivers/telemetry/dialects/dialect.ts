import type { Json } from '../../../core/json.ts';
import type { Span } from '../../../transcript/events.ts';

export type Role =
  | {
      kind: 'agent';
      name: string | undefined;
      /** The agent that handed over to it, where the span says so. */
      from?: string;
      /** The framework may wrap it in more spans of the same name. */
      isWrapped?: boolean;
      tokens?: number;
    }
  /** A node of a graph, which runs after its siblings and not under them. */
  | { kind: 'node' }
  | { kind: 'model'; id: string | undefined; tokens: number | undefined }
  | { kind: 'tool'; id: string | undefined; name: string | undefined };

/** How one family of instrumentations marks its spans. */
export interface Dialect {
  name: string;
  roleOf(span: Span): Role | undefined;
  /** The attributes that hold what an agent or a model was given, best first. */
  inputs: RegExp[];
}

export function textAt({ attributes }: Span, ...keys: string[]): string | undefined {
  return keys
    .map((key) => attributes[key])
    .find((value): value is string => typeof value === 'string' && value.trim() !== '')
    ?.normalize();
}

export function countAt({ attributes }: Span, ...keys: string[]): number | undefined {
  const numberOf = (value: Json | undefined): number =>
    typeof value === 'number' || (typeof value === 'string' && value.trim() !== '')
      ? Number(value)
      : Number.NaN;
  return keys.map((key) => numberOf(attributes[key])).find((n) => Number.isFinite(n) && n >= 0);
}

/** Needs both counts, or a total. Zero means unknown: SDKs write it for a stream with no usage. */
export function tokensFrom(
  input: number | undefined,
  output: number | undefined,
  total?: number,
): number | undefined {
  return (
    (input === undefined || output === undefined ? total : Math.max(input + output, total ?? 0)) || undefined
  );
}
