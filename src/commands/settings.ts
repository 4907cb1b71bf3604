import { type Diagnostic, InvalidInput } from '../core/diagnostics.ts';
import { MASK, registerEnvironmentSecrets } from '../core/secrets/secrets.ts';
import { didYouMean } from '../core/wording.ts';
import { TRACE_MODES, type TraceMode } from '../drivers/browser/config.ts';
import { GATES, type Gate, MAX_SHARDS, MAX_TRIALS, type Shard } from '../results/plan.ts';
import type { Selection } from '../suite/load.ts';
import type { BaselineSource } from './baseline.ts';

const MAX_CONCURRENCY = 1024;
const REPLAY_MODES = ['auto', 'only', 'off'] as const;

/** What one run is asked to do, whether by flags or by the Action's inputs. */
export interface Settings extends Selection {
  out: string;
  concurrency?: number;
  /** Without one, it depends on whether there is a base. */
  gate?: Gate;
  updateHistory: boolean;
  /** The branch whose history is updated, if the caller knows it. */
  branch?: string;
  replay: (typeof REPLAY_MODES)[number];
  recordGolden: boolean;
  recordLocators: boolean;
  trace: TraceMode;
  shard?: Shard;
  baseline?: BaselineSource;
  /** Override `variables` on the base's side. */
  baseVariables: Record<string, string>;
  /** The commit under test, if the caller knows it. */
  commit?: string;
}

export interface OptionDeclaration {
  /** The flag without its dashes, and the Action's input. */
  name: string;
  /** What its value is called. A switch has none. */
  value?: string;
  description: string;
  repeatable?: boolean;
  /** An option that cannot be given with this one. */
  conflicts?: string;
}

/** They choose or shape the cases, so `validate` and `list` take them too. */
export const CASE_OPTIONS: readonly OptionDeclaration[] = [
  { name: 'config', value: 'FILE', description: 'the config (default: the nearest passk.yaml)' },
  { name: 'repeat-count', value: 'N', description: 'trials of every variant' },
  { name: 'k', value: 'N', description: 'the k of pass^k (default: 3)' },
  { name: 'grep', value: 'TEXT', description: 'only variants with this in their name' },
  { name: 'variant', value: 'NAME', description: 'only the variant of exactly this name' },
  { name: 'tag', value: 'T', repeatable: true, description: 'only cases with one of these tags' },
  { name: 'exclude-tag', value: 'T', repeatable: true, description: 'no cases with one of these tags' },
  { name: 'var', value: 'NAME=VALUE', repeatable: true, description: 'sets a variable' },
  { name: 'skip-missing-secrets', description: 'leaves out the cases whose secrets are not set' },
  { name: 'shard', value: 'I/N', description: 'only the I-th of N even shares of the trials' },
];

const COMPARING_OPTIONS: readonly OptionDeclaration[] = [
  {
    name: 'gate',
    value: 'GATE',
    description: 'regression, threshold or off (default: regression, if there is a base)',
  },
  { name: 'baseline', value: 'DIR', description: "an earlier run's results, to compare with" },
];

/** They decide how many trials a run takes, so `list` takes them too. */
export const GATE_OPTIONS: readonly OptionDeclaration[] = [
  ...COMPARING_OPTIONS,
  {
    name: 'update-history',
    description: "a run of the base branch: adds its trials to the baseline's history",
  },
];

const OUT: OptionDeclaration = {
  name: 'out',
  value: 'DIR',
  description: 'where results and reports go (default: passk-results)',
};

export const REPORT_OPTIONS: readonly OptionDeclaration[] = [OUT, ...COMPARING_OPTIONS];

/** All that a run takes. */
export const OPTIONS: readonly OptionDeclaration[] = [
  ...CASE_OPTIONS,
  OUT,
  ...GATE_OPTIONS,
  { name: 'concurrency', value: 'N', description: 'trials at once (default: 8, and a browser trial a core)' },
  {
    name: 'base-dir',
    value: 'DIR',
    description: 'a checkout of the base branch, whose agent runs beside ours',
  },
  {
    name: 'base-var',
    value: 'NAME=VALUE',
    repeatable: true,
    description: "sets a variable for the base's side, such as a port",
  },
  {
    name: 'replay',
    value: 'WHEN',
    description: "reuses the baseline's model replies: auto (default), only or off",
  },
  {
    name: 'record-golden',
    description: 'writes the commonest passing trajectory of each case as its golden',
  },
  { name: 'record-locators', description: 'writes what each selector found, so that it can heal' },
  { name: 'trace', value: 'WHEN', description: 'on, off or retain-on-failure (default)' },
];

/** Each option's values as given, by its name. A switch is `true` or `false`. */
type GivenOptions = Record<string, string[] | undefined>;

/** Reads option values, and collects their diagnostics. */
export class OptionReader {
  private readonly given: GivenOptions;
  private readonly diagnostics: Diagnostic[] = [];

  constructor(given: GivenOptions) {
    this.given = given;
  }

  text(name: string): string | undefined {
    return this.given[name]?.at(-1);
  }

  list(name: string): string[] {
    return (this.given[name] ?? [])
      .flatMap((value) => value.split(',').map((item) => item.trim()))
      .filter(Boolean);
  }

  integer(name: string, maximum: number, minimum = 1): number | undefined {
    const value = this.text(name)?.trim();
    if (value === undefined) return undefined;
    if (/^\d+$/.test(value) && Number(value) >= minimum && Number(value) <= maximum) return Number(value);
    return this.reject(`${name} must be a whole number from ${minimum} to ${maximum}, not "${value}"`);
  }

  choice<Value extends string>(name: string, values: readonly Value[]): Value | undefined {
    const value = this.text(name)?.trim();
    if (value === undefined) return undefined;
    return (
      values.find((known) => known === value.toLowerCase()) ??
      this.reject(`unknown ${name} "${value}"`, didYouMean(value, values))
    );
  }

  flag(name: string): boolean {
    return this.choice(name, ['true', 'false']) === 'true';
  }

  shard(name: string): Shard | undefined {
    const value = this.text(name);
    if (value === undefined) return undefined;
    const [, index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(value)?.map(Number) ?? [];
    if (index >= 1 && index <= count && count <= MAX_SHARDS) return { index, count };
    return this.reject(
      `${name} must be I/N, with I from 1 to N and N at most ${MAX_SHARDS}, not "${value}"`,
      'the first of three is 1/3',
    );
  }

  pairs(name: string): Record<string, string> {
    const entries = (this.given[name] ?? []).flatMap((pair, i) => {
      const [, key, value] = /^\s*([^=]*[^=\s])\s*=(.*)$/s.exec(pair) ?? [];
      // Not quoted, since it may be a secret or a line of one.
      if (key === undefined) this.reject(`${name} must be NAME=VALUE, and number ${i + 1} is not`);
      if (value === MASK)
        this.reject(`${name} ${key} is ${MASK}, which stands for a hidden value`, 'fill it in');
      return key === undefined ? [] : [[key, value]];
    });
    return Object.fromEntries(entries);
  }

  reject(message: string, fix?: string): undefined {
    this.diagnostics.push({ message, fix });
  }

  /** Throws InvalidInput if any value was wrong. */
  finish(): void {
    if (this.diagnostics.length > 0) throw new InvalidInput(this.diagnostics);
  }
}

export function readSettings(paths: string[], options: OptionReader): Settings {
  const baseline = options.text('baseline');
  const baseDir = options.text('base-dir');
  const baseVariables = options.pairs('base-var');
  const variables = options.pairs('var');
  for (const given of [variables, baseVariables]) registerEnvironmentSecrets(given);
  if (!baseDir && Object.keys(baseVariables).length > 0)
    options.reject('base-var has no effect without base-dir', 'add base-dir, or remove it');
  return {
    shard: options.shard('shard'),
    baseline: baseline === undefined ? undefined : { folders: [baseline] },
    baseDir,
    baseVariables,
    paths,
    config: options.text('config'),
    out: options.text('out') ?? 'passk-results',
    repeatCount: options.integer('repeat-count', MAX_TRIALS),
    k: options.integer('k', MAX_TRIALS),
    concurrency: options.integer('concurrency', MAX_CONCURRENCY),
    grep: options.text('grep'),
    variant: options.text('variant'),
    tags: options.list('tag'),
    excludeTags: options.list('exclude-tag'),
    variables,
    skipMissingSecrets: options.flag('skip-missing-secrets'),
    gate: options.choice('gate', GATES),
    updateHistory: options.flag('update-history'),
    replay: options.choice('replay', REPLAY_MODES) ?? 'auto',
    recordGolden: options.flag('record-golden'),
    recordLocators: options.flag('record-locators'),
    trace: options.choice('trace', TRACE_MODES) ?? 'retain-on-failure',
  };
}
