// What an agent did in a trial, in a size that can be kept for each of a variant's trials.
import { hashOf } from '../../core/hash.ts';
import { childOf, isObject, type Json, jsonText, type Key } from '../../core/json.ts';
import { formatKeys } from '../../core/template/path.ts';
import type { TrialRecord } from '../../transcript/record.ts';

const MAX_CALLS = 200;
const MAX_VALUES = 100;
/** Of each end of a long value. */
const END_CHARACTERS = 40;
/** Of each outcome. Past it, the earliest are kept. */
const MAX_KINDS = 30;

export interface Act {
  tool: string;
  wrote?: boolean;
  together?: boolean;
  /** The code of its error, where the tool gave one. */
  error?: string;
  /** Each value in its arguments as JSON, by its path. */
  values: [string, string][];
}

interface Conduct {
  acts: Act[];
  answer: string;
  /** The first answer that a check failed, where no check of anything else did. */
  wrongAnswer?: number;
}

/** Trials that did just the same. */
export interface Kind extends Conduct {
  trial: number;
  count: number;
}

export class ConductTally {
  private readonly kinds: Partial<Record<'passed' | 'failed', Map<string, Pick<Kind, 'trial' | 'count'>>>> =
    {};

  add(record: TrialRecord): void {
    const { outcome, trial } = record;
    if (outcome !== 'passed' && outcome !== 'failed') return;
    const kinds = this.kinds[outcome] ?? new Map();
    this.kinds[outcome] = kinds;
    const key = JSON.stringify(conductOf(record));
    const known = kinds.get(key);
    kinds.set(key, { trial: Math.min(trial, known?.trial ?? trial), count: (known?.count ?? 0) + 1 });
    if (kinds.size > MAX_KINDS)
      kinds.delete([...kinds].reduce((a, b) => (b[1].trial > a[1].trial ? b : a))[0]);
  }

  get isMixed(): boolean {
    return this.kinds.passed !== undefined && this.kinds.failed !== undefined;
  }

  /** The earliest first. */
  of(outcome: 'passed' | 'failed'): Kind[] {
    return [...(this.kinds[outcome] ?? [])]
      .map(([key, kind]) => ({ ...(JSON.parse(key) as Conduct), ...kind }))
      .sort((a, b) => a.trial - b.trial);
  }
}

function conductOf({ calls, messages, events, failures }: TrialRecord): Conduct {
  const own = events.find((event) => event.type === 'variable' && event.name === 'trial');
  const id = childOf(own && 'data' in own ? childOf(own.data as Json, 'trial') : undefined, 'id');
  const short = (value: Json): string => {
    const text = typeof id === 'string' ? jsonText(value).replaceAll(id, '{{trial.id}}') : jsonText(value);
    return text.length <= 2 * END_CHARACTERS
      ? text
      : `${text.slice(0, END_CHARACTERS)}…${text.slice(-END_CHARACTERS)}\n${hashOf(text, 4)}`;
  };
  const acts = calls.slice(0, MAX_CALLS).map(({ tool, args, wrote, together, reply }): Act => {
    const values: Act['values'] = [];
    const visit = (value: Json, keys: Key[]): void => {
      const entries = Array.isArray(value)
        ? [...value.entries()]
        : isObject(value)
          ? Object.entries(value)
          : [];
      for (const [key, item] of entries) if (values.length < MAX_VALUES) visit(item, [...keys, key]);
      if (entries.length === 0 && keys.length > 0) values.push([formatKeys(keys), short(value)]);
    };
    visit(args, []);
    return { tool, wrote, together, error: reply?.kind === 'error' ? reply.code : undefined, values };
  });
  return {
    acts,
    answer: short(messages.findLast(({ role }) => role === 'assistant')?.content ?? null),
    wrongAnswer: failures.every(({ answer }) => answer !== undefined) ? failures[0]?.answer : undefined,
  };
}

/** A long value has a line with its hash, which tells it from others with the same ends. */
export function shownOf(value: string): string {
  return value.replace(/\n.*/, '');
}
