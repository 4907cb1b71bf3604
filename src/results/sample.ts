import { MEBIBYTE } from '../core/http/body.ts';
import { jsonText, readJson } from '../core/json.ts';
import type { TrialRecord } from '../transcript/record.ts';
import type { CaseResult } from './results.ts';

/** Characters of JSON kept for each kind of trial. Apart, so that one kind cannot crowd out another. */
const ROOM = {
  firstOfItsKind: 12 * MEBIBYTE,
  repeated: 20 * MEBIBYTE,
  firstPass: 4 * MEBIBYTE,
  passed: 2 * MEBIBYTE,
  ofCause: 8 * MEBIBYTE,
};
const PASSES_PER_VARIANT = 3;
const PLACES = { firstOfItsKind: 5000, repeated: 10_000, firstPass: 5000, passed: 1500, ofCause: 5000 };

const SHOWN = new Set(['step', 'model', 'variable', 'response', 'rows', 'failure']);

type Kind = keyof typeof ROOM;

interface Kept {
  trial: number;
  kind: Kind;
  json: string;
}

/** The trials that the HTML report shows whole: those that did not pass and a few that did, in bounded memory. */
export class TrialSample {
  private readonly kept = new Map<string, Kept[]>();
  private readonly passes = new Map<string, Kept[]>();
  private readonly failureKinds = new Set<string>();
  private readonly room = { ...ROOM };
  private readonly places = { ...PLACES };

  add(record: TrialRecord): void {
    if (!record.side) this.keep(record, this.kindOf(record));
  }

  /** Causes are known only at the end. `read` gives the run's trials again, and is called only if one of theirs is missing. */
  async addCauses(cases: CaseResult[], read: () => AsyncIterable<{ record: TrialRecord }>): Promise<void> {
    const missing = new Set(
      cases.flatMap(({ name, cause }) =>
        (cause ? [cause.failed, cause.passed] : []).flatMap(({ trial }) =>
          this.find(name, trial) ? [] : `${trial} ${name}`,
        ),
      ),
    );
    if (missing.size === 0) return;
    for await (const { record } of read()) {
      if (!record.side && missing.delete(`${record.trial} ${record.variant}`)) this.keep(record, 'ofCause');
      if (missing.size === 0) return;
    }
  }

  private keep(record: TrialRecord, kind: Kind): void {
    const { variant, trial } = record;
    const lists = record.outcome === 'passed' ? this.passes : this.kept;
    const list = lists.get(variant) ?? [];
    if (kind === 'passed' && !this.makeWayFor(trial, list)) return;
    if (this.places[kind] === 0) return;
    const json = jsonText(shownPart(record));
    if (json.length > this.room[kind]) return;
    this.room[kind] -= json.length;
    this.places[kind]--;
    list.push({ trial, kind, json });
    lists.set(variant, list);
  }

  /** Those that did not pass first. Parsed one at a time, as they are drawn. */
  *of(variant: string): Generator<TrialRecord> {
    for (const lists of [this.kept, this.passes])
      for (const { json } of lists.get(variant)?.sort(byTrial) ?? []) yield recordIn(json);
  }

  get(variant: string, trial: number): TrialRecord | undefined {
    const kept = this.find(variant, trial);
    return kept && recordIn(kept.json);
  }

  size(variant: string): number {
    return (this.kept.get(variant)?.length ?? 0) + (this.passes.get(variant)?.length ?? 0);
  }

  private find(variant: string, trial: number): Kept | undefined {
    const isIt = (kept: Kept): boolean => kept.trial === trial;
    return this.passes.get(variant)?.find(isIt) ?? this.kept.get(variant)?.find(isIt);
  }

  private kindOf({ variant, outcome, failures: [failure] }: TrialRecord): Kind {
    if (outcome === 'passed') return this.passes.has(variant) ? 'passed' : 'firstPass';
    const key = [variant, outcome, failure?.line, failure?.like ?? failure?.message].join();
    if (this.failureKinds.has(key) || this.places.firstOfItsKind === 0) return 'repeated';
    this.failureKinds.add(key);
    return 'firstOfItsKind';
  }

  /** The earliest passes are kept, whichever ended first. */
  private makeWayFor(trial: number, passes: Kept[]): boolean {
    if (passes.length < PASSES_PER_VARIANT) return true;
    const last = passes.sort(byTrial).at(-1);
    if (!last || last.trial < trial) return false;
    passes.pop();
    this.room[last.kind] += last.json.length;
    this.places[last.kind]++;
    return true;
  }
}

/** Every event stays, since a check's place is a position among them. */
function shownPart({ events, earlier, ...rest }: TrialRecord): object {
  return {
    ...rest,
    events: events.map(({ masked, ...event }) => {
      const isShown = SHOWN.has(event.type) && (event.type !== 'variable' || event.step !== undefined);
      return isShown ? event : { type: event.type };
    }),
  };
}

function recordIn(json: string): TrialRecord {
  return readJson(json) as unknown as TrialRecord;
}

function byTrial(a: Kept, b: Kept): number {
  return a.trial - b.trial;
}
