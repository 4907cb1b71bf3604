import { randomUUID } from 'node:crypto';
import { lstatSync, realpathSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { errorCode, StepFailure, Unavailable } from '../../core/errors.ts';
import { displayPath, isInside, resolveFrom } from '../../core/files.ts';
import { redact } from '../../core/secrets/secrets.ts';
import { hasPlaceholder } from '../../core/template/syntax.ts';
import { code } from '../../core/wording.ts';
import type { StepSite, TrialContext } from '../context.ts';
import type { ValidationContext } from '../define.ts';
import { replaceOwn } from './written.ts';

const NO_ROOM = new Set<unknown>(['ENOSPC', 'EDQUOT', 'EFBIG']);

/** Which trial wrote each file, since two cases may name the same one. In lower case, as some file systems compare. */
const writers = new Map<string, string>();

/** The job's workspace, else the working directory; for a case that lies outside both, its own folder. */
function workspaceOf(folder: string): string {
  const roots = [process.env.GITHUB_WORKSPACE || '.', '.'].map((root) => followed(path.resolve(root)));
  return roots.find((root) => isInside(root, followed(folder))) ?? followed(folder);
}

/** Where a path leads through its links, though its end need not exist yet. */
function followed(file: string): string {
  if (lstatSync(file, { throwIfNoEntry: false })) return realpathSync(file);
  return path.join(followed(path.dirname(file)), path.basename(file));
}

function confined(file: string, folder: string): string {
  const [workspace, real] = [workspaceOf(folder), followed(file)];
  if (!isInside(workspace, real))
    throw new StepFailure(`${code(displayPath(file))} is outside the workspace`);
  // What is written there, git runs.
  if (/(^|[\\/])\.git([\\/]|$)/i.test(path.relative(workspace, real)))
    throw new StepFailure(`${code(displayPath(file))} is inside .git`);
  return real;
}

function explained(error: unknown, file: string): StepFailure {
  if (error instanceof StepFailure) return error;
  if (!errorCode(error)) throw error;
  return new StepFailure(`cannot write ${code(displayPath(file))} (${errorCode(error)})`);
}

export function checkOutput(written: string | undefined, load: ValidationContext): void {
  if (written === undefined || hasPlaceholder(written as unknown)) return;
  const file = resolveFrom(load.folder, written);
  try {
    confined(file, load.folder);
  } catch (error) {
    load.problem(explained(error, file).message, ['path'], 'write a path such as ./output/report.csv');
  }
}

/** Has `write` fill a new file, which then takes its place whole. Returns the absolute path. */
export async function saveOutput(
  written: string,
  { fileTag }: TrialContext,
  { folder }: StepSite,
  write: (file: string) => Promise<void>,
): Promise<string> {
  const wanted = resolveFrom(folder, redact(written).replaceAll('*', '_'));
  try {
    const plain = confined(wanted, folder);
    const isFree = fileTag.isOnlyTrial && (writers.get(plain.toLowerCase()) ?? fileTag.text) === fileTag.text;
    const { dir, name, ext } = path.parse(plain);
    const file = isFree ? plain : confined(path.join(dir, `${name}.${fileTag.text}${ext}`), folder);
    writers.set(file.toLowerCase(), fileTag.text);
    await mkdir(path.dirname(file), { recursive: true });
    const partial = path.join(path.dirname(file), `.${randomUUID()}.part`);
    try {
      await write(partial);
      await replaceOwn(partial, file, workspaceOf(folder));
    } finally {
      await rm(partial, { force: true });
    }
    return file;
  } catch (error) {
    const { message } = explained(error, wanted);
    if (NO_ROOM.has(errorCode(error))) throw new Unavailable(`${message}: there is no room on the disk`);
    throw new StepFailure(message, { at: ['path'] });
  }
}
