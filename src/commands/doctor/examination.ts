import { messageOf, Unavailable } from '../../core/errors.ts';
import type { Resources } from '../../runner/resources.ts';
import { runTrial } from '../../runner/trial/trial.ts';
import type { Variant } from '../../suite/model.ts';
import type { TrialRecord } from '../../transcript/record.ts';

export interface Finding {
  check:
    | 'cases'
    | 'secrets'
    | 'servers'
    | 'browser'
    | 'judge'
    | 'database'
    | 'agent'
    | 'tools'
    | 'idle agent';
  status: 'ok' | 'problem' | 'warning' | 'skipped';
  message: string;
  /** What a process printed, or a list of cases. */
  evidence?: string;
  cure?: string;
}

/** What the checks share. */
export interface Examination {
  resources: Resources;
  stop: AbortSignal;
  report(finding: Finding): void;
}

export function problemOf(check: Finding['check'], error: unknown, cure: string): Finding {
  const evidence = error instanceof Unavailable ? error.evidence : undefined;
  return { check, status: 'problem', message: messageOf(error), evidence, cure };
}

/** One attempt, which leaves no trace on disk. */
export async function tryOnce(variant: Variant, { resources, stop }: Examination): Promise<TrialRecord> {
  const record = await runTrial(
    { variant: { ...variant, settings: { ...variant.settings, errorRetries: 0 } }, trial: 0 },
    { resources, stop, trace: 'off', out: '', locators: new Map() },
  );
  if (!record) throw stop.reason;
  return record;
}
