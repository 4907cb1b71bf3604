import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { BrowserContext, Page, Tracing } from 'playwright';
import { withDeadline } from '../../../core/deadline.ts';
import type { LoggedRequest } from '../../../core/http/log.ts';
import { clip } from '../../../core/wording.ts';
import type { Privacy } from './scrub.ts';

const SAVE_MS = 60_000;
const PICTURE_MS = 10_000;
const TITLE_CHARACTERS = 300;

export interface TraceOptions {
  title: string;
  /** `last` is one picture, taken only when the trace is saved. */
  pictures: 'film' | 'last' | 'none';
}

export interface StepLabel {
  title: string;
  file: string;
  line: number;
  failures: string[];
}

/** Where a trace is saved, and the trial's API requests, which go into it. */
export interface TraceOutput {
  file: string;
  requests: LoggedRequest[];
  privacy: Privacy;
}

/** A Playwright trace that is being recorded. One that is never saved is never zipped. */
export class Trace {
  /** The page as it was when the trace was saved, as a JPEG. */
  lastScreenshot: Buffer | undefined;
  private readonly tracing: Tracing;
  private readonly pictures: TraceOptions['pictures'];
  /** One for each group, in order. */
  private readonly steps: StepLabel[] = [];

  private constructor(tracing: Tracing, pictures: TraceOptions['pictures']) {
    this.tracing = tracing;
    this.pictures = pictures;
  }

  static async start({ tracing }: BrowserContext, { title, pictures }: TraceOptions): Promise<Trace> {
    await tracing.start({ title, snapshots: true, screenshots: pictures === 'film' });
    return new Trace(tracing, pictures);
  }

  /** A step's group lasts until another step uses the browser. */
  async group(step: StepLabel | undefined): Promise<void> {
    const previous = this.steps.at(-1);
    if (!step || step === previous) return;
    this.steps.push(step);
    if (previous) await this.tracing.groupEnd();
    const { title, file, line } = step;
    await this.tracing.group(clip(title, TITLE_CHARACTERS), { location: { file, line } });
  }

  /**
   * Throws if there is no trace, as after a browser crash. Only the masked zip is written to `file`.
   * Says whether the page may have shown a secret.
   */
  async save({ file, requests, privacy }: TraceOutput, page: Page, hasSecret: boolean): Promise<boolean> {
    const pictures = hasSecret ? 'none' : this.pictures;
    const scratch = await mkdtemp(path.join(tmpdir(), 'passk-trace-'));
    try {
      const raw = path.join(scratch, 'trace.zip');
      if (this.steps.length > 0) await this.tracing.groupEnd();
      const late = (): Error => new Error(`the browser did not hand it over within ${SAVE_MS} ms`);
      await withDeadline(this.tracing.stop({ path: raw }), SAVE_MS, late);
      const last =
        pictures !== 'none' && page.url() !== 'about:blank'
          ? await page.screenshot({ type: 'jpeg', timeout: PICTURE_MS }).catch(() => undefined)
          : undefined;
      const { finishTrace } = await import('./archive.ts');
      const picture = pictures === 'last' ? last : undefined;
      const failures = this.steps.map((step) => step.failures);
      const { zip, showsSecret } = finishTrace(await readFile(raw), {
        failures,
        requests,
        privacy,
        hasSecret,
        picture,
      });
      if (!showsSecret) this.lastScreenshot = last;
      await write(file, zip);
      return showsSecret;
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  }
}

/** Saves the trace of a trial that had no browser. */
export async function saveRequests(
  { file, requests, privacy }: TraceOutput,
  title: string,
  startedAt: number,
): Promise<void> {
  const { requestTrace } = await import('./archive.ts');
  await write(file, requestTrace(title, startedAt, requests, privacy));
}

async function write(file: string, zip: Uint8Array): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, zip);
}
