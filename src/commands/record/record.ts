import { rmSync } from 'node:fs';
import path from 'node:path';
import { untilAborted } from '../../core/deadline.ts';
import { InvalidInput } from '../../core/diagnostics.ts';
import { messageOf } from '../../core/errors.ts';
import { resolveFrom } from '../../core/files.ts';
import { absoluteUrl, SCHEME } from '../../core/http/url.ts';
import { renderFields } from '../../core/schema/validate.ts';
import { Files } from '../../core/source/files.ts';
import { Teardown } from '../../core/teardown.ts';
import { literally } from '../../core/template/literal.ts';
import { Scope } from '../../core/template/scope.ts';
import type { Brand } from '../../drivers/browser/record/open.ts';
import type { Recorder } from '../../drivers/browser/record/recorder.ts';
import { Server } from '../../runner/servers.ts';
import { type Config, findConfig, loadConfig } from '../../suite/config.ts';
import { discover } from '../../suite/discovery/discover.ts';
import { ServerFields } from '../../suite/format.ts';
import { caseOf, type RecordedCase, stemOf } from './case.ts';
import { freeCaseFile, reserve, save } from './output.ts';

const START_MS = 60_000;

interface RecordRequest {
  url: string;
  out?: string;
  name?: string;
  config?: string;
  browser?: Brand;
  cdp?: string;
}

interface RecordProgress {
  started(file: string): void;
  changed(recorded: RecordedCase): void;
  warn(message: string): void;
}

interface RecordResult {
  file: string;
  recorded: RecordedCase | undefined;
  /** Whether a run finds the file without being given its name. */
  isInSuite: boolean;
}

/** Records until the window closes or `stop` aborts. The case is on disk after every step. */
export async function recordCase(
  request: RecordRequest,
  progress: RecordProgress,
  stop: AbortSignal,
): Promise<RecordResult> {
  const file = request.out ? path.resolve(request.out) : freeCaseFile();
  const files = new Files();
  const config = await loadConfig(request.config ? path.resolve(request.config) : findConfig(file), files);
  if (files.problems.length > 0) throw new InvalidInput(files.problems);
  const { fields, place } = config;
  const scope = new Scope([], new Map(Object.entries(fields.variables ?? {})));
  const baseUrl =
    fields.baseUrl &&
    asInput(() => scope.text(fields.baseUrl ?? ''), 'baseUrl must be known before a case runs');
  const url = asInput(() => startUrl(request.url, baseUrl), 'give one such as http://localhost:3000/');
  const setting = { file, name: request.name?.trim() || stemOf(file), baseUrl };
  const folder = place?.folder ?? process.cwd();
  const { executablePath, viewport, storageState, dialogs = 'accept' } = fields.browser ?? {};
  const timeoutMs = fields.startTimeoutMs ?? START_MS;

  let recorder: Recorder | undefined;
  let recorded: RecordedCase | undefined;
  const changed = (): void => {
    if (!recorder?.take.steps.length) return;
    recorded = caseOf(recorder.take, setting);
    const answer = recorder.dialogs.has('accept') ? 'accept' : ([...recorder.dialogs][0] ?? dialogs);
    const browser = answer === dialogs ? undefined : { dialogs: answer };
    save(file, { name: literally(setting.name), browser }, recorded);
    progress.changed(recorded);
  };

  reserve(file);
  const teardown = new Teardown();
  try {
    const { startRecording } = await import('../../drivers/browser/record/session.ts');
    await startServers(config, scope, timeoutMs, teardown, stop);
    const recording = await startRecording(
      {
        brand: request.browser,
        cdp: request.cdp,
        launch: { executablePath, folder, timeoutMs },
        settings: { viewport, storageState: storageState && resolveFrom(folder, storageState) },
      },
      { changed, warn: progress.warn },
      teardown,
      stop,
    );
    await recording.open(url);
    recorder = recording.recorder;
    progress.started(file);
    changed();
    await untilAborted(recording.ended, stop).catch(() => {});
    await recorder.finish();
    changed();
  } finally {
    if (!recorded) rmSync(file, { force: true });
    await teardown.unwind();
  }
  return { file, recorded, isInSuite: (await discover([path.dirname(file)], config, [])).includes(file) };
}

function startUrl(given: string, baseUrl: string | undefined): string {
  // As an address bar reads localhost:3000.
  const url = /^[\w.-]+:\d+(\/|$)/.test(given) ? `http://${given}` : given;
  if (SCHEME.test(url) && !/^(https?|file):/i.test(url)) throw new Error(`${given} is not an HTTP URL`);
  return absoluteUrl(url, baseUrl);
}

function asInput<Value>(read: () => Value, fix: string): Value {
  try {
    return read();
  } catch (error) {
    throw new InvalidInput([{ message: messageOf(error), fix }]);
  }
}

/** Reuses a server that is already running, since a recording tests nothing. */
async function startServers(
  { fields, place }: Config,
  scope: Scope,
  timeoutMs: number,
  teardown: Teardown,
  stop: AbortSignal,
): Promise<void> {
  for (const written of fields.servers ?? []) {
    const server = new Server({ ...renderFields(written, ServerFields, scope), reuseExisting: true });
    teardown.add(() => server.stop());
    await server.start(place?.folder ?? process.cwd(), timeoutMs, stop);
  }
}
