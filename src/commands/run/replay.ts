// Whether a run replays and records model calls, and what it does without a key.
import { code, listOf } from '../../core/wording.ts';
import { KEY_VARIABLES } from '../../drivers/model/config.ts';
import { ALL_KEYS, hostOf } from '../../drivers/model/proxy/config.ts';
import type { Baseline } from '../../results/analyse.ts';
import { Recordings } from '../../results/stored/recordings.ts';
import type { ReplayOptions } from '../../runner/replay.ts';
import type { Suite } from '../../suite/load.ts';
import type { Variant } from '../../suite/model.ts';
import { apisOf, usesModelApi } from '../../suite/model-api.ts';
import type { Settings } from '../settings.ts';

const PLACEHOLDER = 'passk-replay-placeholder';

/** The variables that a replay can do without. */
export function modelKeys({ recordings }: Baseline, { replay }: Settings): Set<string> {
  if (replay === 'off' || (replay === 'auto' && !recordings?.names.length)) return new Set();
  return new Set([...ALL_KEYS, ...Object.values(KEY_VARIABLES), ...(recordings?.keys ?? [])]);
}

/** Sets a placeholder for each missing key, in this process's own environment, where templates and agents find it. */
export function planReplay(
  { variants }: Suite,
  baseline: Baseline,
  settings: Settings,
): ReplayOptions & { hosts: string[]; restore(): void } {
  const { replay, updateHistory, recordGolden, recordLocators } = settings;
  const { recordings } = baseline;
  const optional = modelKeys(baseline, settings);
  const watched = new Map(variants.filter(usesModelApi).map((variant) => [variant, apisOf(variant)]));
  const providerKeys = (variant: Variant): string[] =>
    watched.get(variant)?.flatMap(({ keys }) => keys) ?? [];
  // A key that was never set may be in a .env file, or not be needed. GitHub gives a fork an empty one.
  const missingOf = (variant: Variant): string[] => {
    const recorded = recordings?.keysOf(variant.plan.name) ?? recordings?.keys ?? [];
    const needed = [...recorded, ...variant.secrets.keys()].filter((name) => optional.has(name));
    const emptied =
      watched
        .get(variant)
        ?.flatMap(({ keys }) =>
          keys.some((name) => process.env[name]) ? [] : keys.filter((name) => process.env[name] === ''),
        ) ?? [];
    return [...new Set([...needed.filter((name) => !process.env[name]), ...emptied])];
  };
  const missing = new Map([...watched.keys()].map((variant) => [variant, missingOf(variant)]));
  const before = new Map([...missing.values()].flat().map((name) => [name, process.env[name]]));
  for (const name of before.keys()) process.env[name] = PLACEHOLDER;
  const replaced =
    replay === 'only' ? [...[...watched.keys()].flatMap(providerKeys), ...(recordings?.keys ?? [])] : [];
  // The base branch runs live, which is how a model's drift reaches the history.
  const mayReplay =
    replay === 'only' || (replay === 'auto' && !updateHistory && !recordGolden && !recordLocators);
  const isBase = updateHistory || !baseline.history;
  return {
    from:
      mayReplay && watched.size + Number(replay === 'only') > 0
        ? (recordings ?? new Recordings())
        : undefined,
    into: isBase && watched.size > 0 ? new Recordings() : undefined,
    placeholders: Object.fromEntries(replaced.map((name) => [name, PLACEHOLDER])),
    hosts: [...new Set([...watched.values()].flat().map(hostOf))],
    whyNotLive(variant) {
      const names = missing.get(variant) ?? [];
      if (replay === 'only' && variant.agent) return '`replay` is `only`';
      return names.length > 0
        ? `there is no ${listOf(
            names.map((name) => code(name)),
            'or',
          )}`
        : undefined;
    },
    restore() {
      for (const [name, value] of before) {
        if (value === undefined) delete process.env[name];
        else process.env[name] = value;
      }
    },
  };
}

/** Variants that this run left out, or only replayed, keep the recordings that they had. */
export function writeRecordings(
  { into }: ReplayOptions,
  { recordings }: Baseline,
  kept: string[],
  folder: string,
): string[] {
  if (!into && kept.length === 0) return [];
  const all = into ?? new Recordings();
  if (recordings) all.copyFrom(recordings, kept);
  return all.write(folder);
}
