import { mkdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { messageOf } from '../../core/errors.ts';
import { hashOf } from '../../core/hash.ts';
import { redact } from '../../core/secrets/secrets.ts';
import { code } from '../../core/wording.ts';
import type { TraceMode } from '../../drivers/browser/config.ts';
import type { SessionOptions } from '../../drivers/browser/session.ts';
import type { Privacy } from '../../drivers/browser/trace/scrub.ts';
import { saveRequests } from '../../drivers/browser/trace/trace.ts';
import { TRACES } from '../../results/stored/folder.ts';
import type { TrialContext } from '../../steps/context.ts';
import type { Variant } from '../../suite/model.ts';
import type { AttemptSummary } from '../../transcript/record.ts';
import type { Job } from '../pool.ts';
import type { ScreenshotAllowance } from './screenshot.ts';

const SLUG_CHARACTERS = 60;

export function declaresSecrets({ secrets, place }: Variant): boolean {
  return secrets.size > 0 || (place.source.runbook?.rules ?? []).some(({ sensitive }) => sensitive);
}

/** A picture cannot be scrubbed, so a trial that uses a secret, or may read one from a database, has none kept. */
function mayShowSecrets(variant: Variant): boolean {
  return declaresSecrets(variant) || variant.needs.has('database');
}

export function traceOptionsOf({ variant, trial }: Job, mode: TraceMode): SessionOptions['trace'] {
  if (mode === 'off') return undefined;
  const title = titleOf(variant.plan.name, trial);
  if (mayShowSecrets(variant)) return { title, pictures: 'none' };
  // Filming is most of what tracing costs, which is too much for traces that are mostly dropped.
  return { title, pictures: mode === 'on' ? 'film' : 'last' };
}

/** Returns the trial's trace, relative to the results folder, where one is kept, or else a warning that it is lost. */
export async function closeBrowser(
  job: Job,
  { browser, requests }: Pick<TrialContext, 'browser' | 'requests'>,
  record: AttemptSummary,
  { trace, out, traceLabel = '' }: { trace: TraceMode; out: string; traceLabel?: string },
  privacy: Privacy,
): Promise<{ trace?: string; warning?: string }> {
  const isBad = record.outcome === 'failed' || record.outcome === 'errored';
  if (trace === 'off' || (trace !== 'on' && !isBad)) {
    await browser.close();
    return {};
  }
  const name = `${fileStem(job, traceLabel)}.zip`;
  const file = path.resolve(out, name);
  for (const { file: own, line, findings = [] } of record.checks ?? []) {
    const request = requests.findLast(({ position }) => position.file === own && position.line === line);
    for (const { message } of findings)
      if (request && !request.failures.includes(message)) request.failures.push(message);
  }
  let cause: unknown;
  const isSaved = await browser.close({ file, requests, privacy }).catch((error) => {
    cause = error;
  });
  if (isSaved) return { trace: name };
  try {
    if (requests.length > 0) {
      await saveRequests(
        { file, requests, privacy },
        titleOf(job.variant.plan.name, job.trial),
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
  return { warning: `A trace could not be saved: ${code(why, 200)}.` };
}

/** Saves the pictures of SCREENSHOT steps beside the traces. Returns a warning where some are not kept. */
export async function savePictures(
  job: Job,
  { pictures, picturesTaken, showsSecret }: TrialContext['browser'],
  { out, screenshots }: { out: string; screenshots?: ScreenshotAllowance },
): Promise<string | undefined> {
  if (picturesTaken === 0 || !screenshots) return undefined;
  if (showsSecret || mayShowSecrets(job.variant))
    return 'SCREENSHOT kept no picture, since this trial has a secret or a database, and a picture cannot be masked.';
  let saved = 0;
  try {
    await mkdir(path.resolve(out, TRACES), { recursive: true });
    for (const { name, png } of pictures) {
      if (!screenshots.hasRoomFor(png)) break;
      await writeFile(path.resolve(out, `${fileStem(job, `${saved + 1} ${name}`)}.png`), png);
      saved++;
    }
  } catch (error) {
    return `A screenshot could not be saved: ${code(messageOf(error), 200)}.`;
  }
  return saved < picturesTaken
    ? `SCREENSHOT kept ${saved} of ${picturesTaken} pictures, which is the limit.`
    : undefined;
}

function titleOf(variant: string, trial: number): string {
  return `${variant}, trial ${trial}`;
}

/** Legal in an artifact and on every file system. The hash keeps apart names that differ only in what is dropped. */
function fileStem({ variant: { plan }, trial }: Job, label: string): string {
  const words = redact(`${label} ${plan.name}`)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ['case'];
  return `${TRACES}/${words.join('-').slice(0, SLUG_CHARACTERS)}-${hashOf(plan.name, 8)}-${trial}`;
}
