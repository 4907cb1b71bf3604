import { messageOf, Unavailable } from '../../core/errors.ts';
import type { Resources } from '../../runner/resources.ts';
import { runTrial } from '../../runner/trial/trial.ts';
import type { Variant } from '../../suite/model.ts';
import type { TrialRecord } from '../../transcript/record.ts';

type Topic =
  | 'cases'
  | 'secrets'
  | 'servers'
  | 'browser'
  | 'judge'
  | 'database'
  | 'agent'
  | 'model'
  | 'tools'
  | 'idle agent';
export type Status = 'ok' | 'problem' | 'warning' | 'skipped';

interface Details {
  fix?: string;
  /** What a process printed, or a list of cases. */
  evidence?: string;
}

export type Report = (topic: Topic, status: Status, message: string, details?: Details) => void;

/** What the checks share. */
export interface DoctorContext {
  resources: Resources;
  stop: AbortSignal;
  report: Report;
}

export function reportError(report: Report, topic: Topic, error: unknown, fix: string): void {
  const evidence = error instanceof Unavailable ? error.evidence : undefined;
  report(topic, 'problem', messageOf(error), { fix, evidence });
}

/** One attempt, which writes nothing to disk. */
export async function tryOnce(variant: Variant, { resources, stop }: DoctorContext): Promise<TrialRecord> {
  const record = await runTrial(
    { variant: { ...variant, settings: { ...variant.settings, errorRetries: 0 } }, trial: 0 },
    { resources, stop, trace: 'off', out: '', locators: new Map() },
  );
  if (!record) throw stop.reason;
  return record;
}
