import { rm } from 'node:fs/promises';
import path from 'node:path';
import { messageOf } from '../base/errors.ts';
import { hashOf } from '../base/hash.ts';
import { redact } from '../base/secrets.ts';
import { code } from '../base/wording.ts';
import type { TraceMode } from '../browser/config.ts';
import type { Privacy } from '../browser/scrub.ts';
import type { BrowserSession, SessionOptions } from '../browser/session.ts';
import { type StepLabel, saveRequests } from '../browser/trace.ts';
import type { Step, Variant } from '../cases/model.ts';
import { requestLog } from '../http/log.ts';
import { TRACES } from '../results/folder.ts';
import type { TrialRecord } from '../results/record.ts';
import type { Job } from './pool.ts';

const SLUG_CHARACTERS = 60;

export function declaresSecrets({ secrets, place }: Variant): boolean {
  return secrets.size > 0 || (place.source.runbook?.rules ?? []).some(({ sensitive }) => sensitive);
}

/** A picture cannot be scrubbed, so a trial that uses a secret, or may read one from a database, has none taken. */
export function traceOptionsOf({ variant, trial }: Job, mode: TraceMode): SessionOptions['trace'] {
  if (mode === 'off') return undefined;
  const title = titleOf(variant.plan.name, trial);
  if (declaresSecrets(variant) || variant.needs.has('database')) return { title, pictures: 'none' };
  // Filming is most of what tracing costs, which is too much for traces that are mostly dropped.
  return { title, pictures: mode === 'on' ? 'film' : 'last' };
}

/** The step as it is written, with its templates not filled in. */
export function labelOf({ declaration, fields, place }: Step): StepLabel {
  const { file, line } = place.position();
  const words = [declaration.name, fields.target, fields.state].filter((word) => typeof word === 'string');
  return { title: words.join(' '), file, line };
}

/** Returns the trial's trace, relative to the results folder, where one is kept, or else a warning that it is lost. */
export async function closeBrowser(
  browser: BrowserSession,
  record: TrialRecord,
  { trace, out }: { trace: TraceMode; out: string },
  privacy: Privacy,
): Promise<Pick<TrialRecord, 'trace' | 'warnings'>> {
  const isBad = record.outcome === 'failed' || record.outcome === 'errored';
  if (trace === 'off' || (trace !== 'on' && !isBad)) {
    await browser.close();
    return {};
  }
  const name = traceName(record);
  const file = path.resolve(out, name);
  const requests = requestLog(browser);
  let cause: unknown;
  const isSaved = await browser.close({ file, requests, privacy }).catch((error) => {
    cause = error;
  });
  if (isSaved) return { trace: name };
  try {
    if (requests.length > 0) {
      await saveRequests(
        { file, requests, privacy },
        titleOf(record.variant, record.trial),
        Date.parse(record.startedAt),
      );
      return { trace: name };
    }
  } catch (error) {
    cause = error;
  }
  if (!cause) return {};
  // Half a zip opens nowhere, and takes the room that the trial's record needs.
  await rm(file, { force: true }).catch(() => {});
  const [why = ''] = redact(messageOf(cause)).split('\n');
  return { warnings: [...(record.warnings ?? []), `A trace could not be saved: ${code(why, 200)}.`] };
}

function titleOf(variant: string, trial: number): string {
  return `${variant}, trial ${trial}`;
}

/** Legal in an artifact and on every file system. The hash keeps apart names that differ only in what is dropped. */
function traceName({ variant, trial }: TrialRecord): string {
  const words = redact(variant)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ['case'];
  return `${TRACES}/${words.join('-').slice(0, SLUG_CHARACTERS)}-${hashOf(variant, 8)}-${trial}.zip`;
}
