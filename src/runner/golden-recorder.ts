import { groupBy, sum } from '../core/collections.ts';
import { displayPath } from '../core/files.ts';
import { canonical } from '../core/json.ts';
import type { GoldenCall } from '../core/match/golden-calls.ts';
import { count } from '../core/wording.ts';
import type { Suite } from '../suite/load.ts';
import { goldenFileOf, loadGoldens, writeGoldens } from '../suite/recorded/golden.ts';
import { updateSidecar } from '../suite/recorded/sidecar.ts';
import type { Job } from './pool.ts';

interface Candidate {
  calls: GoldenCall[];
  seen: number;
  firstTrial: number;
}

/** `--record-golden`: keeps the commonest trajectory among each variant's passing trials. */
export class GoldenRecorder {
  private readonly candidates = new Map<string, Map<string, Candidate>>();

  add({ variant: { plan }, trial }: Job, calls: GoldenCall[]): void {
    const variant = plan.name;
    const ofVariant = this.candidates.get(variant) ?? new Map<string, Candidate>();
    const { seen = 0, firstTrial = trial } = ofVariant.get(canonical(calls)) ?? {};
    ofVariant.set(canonical(calls), { calls, seen: seen + 1, firstTrial: Math.min(firstTrial, trial) });
    this.candidates.set(variant, ofVariant);
  }

  /** Keeps the goldens of variants that did not run. Returns what a reader should be told. */
  async write({ variants }: Suite): Promise<string[]> {
    const eligible = variants.filter(({ agent, fault }) => agent && !fault);
    const notes: string[] = [];
    for (const [file, group] of groupBy(eligible, ({ place }) => goldenFileOf(place.source.file))) {
      const chosen = group.map(({ plan: { name }, place }) => ({ name, place, calls: this.commonest(name) }));
      const recorded = chosen.flatMap(({ name, calls }) => (calls ? [[name, calls] as const] : []));
      const { place } = chosen.find(({ calls }) => calls) ?? {};
      if (place) {
        await updateSidecar(
          file,
          (files) => loadGoldens(place, files),
          (stored) => writeGoldens(file, new Map([...stored, ...recorded])),
        );
        notes.push(`Recorded ${count(recorded.length, 'golden')} in \`${displayPath(file)}\`.`);
      }
      for (const { name, calls } of chosen)
        if (!calls) notes.push(`No golden was recorded for ${name}: no trial passed.`);
    }
    return notes;
  }

  /** Where arguments differ from trial to trial, the commonest order of tools breaks the tie. */
  private commonest(variant: string): GoldenCall[] | undefined {
    const candidates = [...(this.candidates.get(variant)?.values() ?? [])];
    const orderOf = ({ calls }: Candidate): string => canonical(calls.map(({ tool }) => tool));
    const orders = new Map(
      [...groupBy(candidates, orderOf)].map(([order, group]) => [order, sum(group, ({ seen }) => seen)]),
    );
    const alike = (candidate: Candidate): number => orders.get(orderOf(candidate)) ?? 0;
    return candidates.sort((a, b) => b.seen - a.seen || alike(b) - alike(a) || a.firstTrial - b.firstTrial)[0]
      ?.calls;
  }
}
