import path from 'node:path';
import { displayPath } from '../../core/files.ts';
import { redact } from '../../core/secrets/secrets.ts';
import { FORMAT_VERSION, type Plan } from '../../results/plan.ts';
import { shareOf } from '../../results/shards.ts';
import type { BaseSide } from '../../suite/base/side.ts';
import { findConfig } from '../../suite/config.ts';
import { publicValue } from '../../suite/identity/identity.ts';
import type { Suite } from '../../suite/load.ts';
import type { Variant } from '../../suite/model.ts';
import type { Settings } from '../settings.ts';
import type { GateChoice } from './gate.ts';

const RERUN_FOLDER = 'passk-results/rerun';

export function planOf(
  { variants, unselected, notes, k, config }: Suite,
  settings: Settings,
  choice: GateChoice,
  base?: BaseSide,
): Plan {
  const plain = variants.map(({ plan }) => plan).filter(({ fault }) => !fault);
  const mostTrials = plain.reduce((most, { planned }) => Math.max(most, planned), 1);
  // Where every repeated case asks for the same k, the suite follows them.
  const [caseK, otherK] = new Set(plain.filter(({ planned }) => planned > 1).map((plan) => plan.k));
  const followsCases = caseK !== undefined && otherK === undefined && config.fields.k === undefined;
  const { history, ...gate } = choice;
  return {
    version: FORMAT_VERSION,
    createdAt: new Date().toISOString(),
    ...gate,
    k: followsCases ? caseK : Math.min(k, mostTrials),
    commit: settings.commit,
    variants: variants.map(({ plan }) => plan),
    unselected,
    shard: settings.shard,
    rerunFlags: [...rerunFlags(settings, variants), '--out', rerunFolder(settings.out)],
    paths: settings.paths.map((given) => displayPath(path.resolve(given))),
    prices: config.fields.prices,
    checkout: base && { commit: base.commit, variants: base.variants },
    notes: [...notes, ...(base?.suite.notes ?? [])],
    history,
  };
}

/** What shapes a variant, as opposed to choosing it or judging the run. */
function rerunFlags({ config, paths, repeatCount, k, variables }: Settings, variants: Variant[]): string[] {
  const used = config ?? findConfig(path.resolve(paths[0] ?? '.'));
  // Named alone, a case file would take the config above itself, if there is one.
  const files = new Set(variants.map(({ plan }) => path.resolve(plan.file)));
  const isFound = !config && [...files].every((file) => findConfig(file) === used);
  return [
    ...(used && !isFound ? ['--config', displayPath(used)] : []),
    ...(repeatCount ? ['--repeat-count', String(repeatCount)] : []),
    ...(k ? ['--k', String(k)] : []),
    ...Object.entries(variables).flatMap(([name, value]) => [
      '--var',
      redact(`${name}=${publicValue(name, value)}`),
    ]),
  ];
}

/** Never this run's own folder, whose report and traces are still being read. */
function rerunFolder(out: string): string {
  const [isRerun, number = 1] = /^rerun(?:-(\d+))?$/i.exec(path.basename(path.resolve(out))) ?? [];
  return isRerun ? `${RERUN_FOLDER}-${Number(number) + 1}` : RERUN_FOLDER;
}

/** The part of a suite that this shard runs. */
export function shardOf(suite: Suite, { shard }: Settings, whole = suite): Suite {
  const share = new Set(
    shareOf(
      whole.variants.map(({ plan }) => plan),
      shard,
    ),
  );
  return { ...suite, variants: suite.variants.filter(({ plan }) => share.has(plan)) };
}
