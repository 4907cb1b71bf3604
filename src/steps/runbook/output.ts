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
import { replaceOwn } from './own-files.ts';

const DISK_FULL = new Set<unknown>(['ENOSPC', 'EDQUOT', 'EFBIG']);

/** The job's workspace, else the working directory; for a case that lies outside both, its own folder. */
function workspaceOf(folder: string): string {
  const roots = [process.env.GITHUB_WORKSPACE || '.', '.'].map((root) => realPathOf(path.resolve(root)));
  return roots.find((root) => isInside(root, realPathOf(folder))) ?? realPathOf(folder);
}

/** Resolves symbolic links. The last parts of the path need not exist yet. */
function realPathOf(file: string): string {
  if (lstatSync(file, { throwIfNoEntry: false })) return realpathSync(file);
  return path.join(realPathOf(path.dirname(file)), path.basename(file));
}

function insideWorkspace(file: string, folder: string): string {
  const [workspace, real] = [workspaceOf(folder), realPathOf(file)];
  if (!isInside(workspace, real))
    throw new StepFailure(`${code(displayPath(file))} is outside the workspace`);
  // Git would run hooks that are written there.
  if (/(^|[\\/])\.git([\\/]|$)/i.test(path.relative(workspace, real)))
    throw new StepFailure(`${code(displayPath(file))} is inside .git`);
  return real;
}

function asFailure(error: unknown, file: string): StepFailure {
  if (error instanceof StepFailure) return error;
  if (!errorCode(error)) throw error;
  return new StepFailure(`cannot write ${code(displayPath(file))} (${errorCode(error)})`);
}

export function checkOutput(written: string | undefined, load: ValidationContext): void {
  if (written === undefined || hasPlaceholder(written as unknown)) return;
  const file = resolveFrom(load.folder, written);
  try {
    insideWorkspace(file, load.folder);
  } catch (error) {
    load.problem(asFailure(error, file).message, ['path'], 'write a path such as ./output/report.csv');
  }
}

/** Calls `write` on a temporary file, then moves that into place. Returns the absolute path. */
export async function saveOutput(
  written: string,
  { fileTag }: TrialContext,
  { folder }: StepSite,
  write: (file: string) => Promise<void>,
): Promise<string> {
  const { writers } = fileTag;
  const wanted = resolveFrom(folder, redact(written).replaceAll('*', '_'));
  try {
    const plain = insideWorkspace(wanted, folder);
    const isFree = fileTag.isOnlyTrial && (writers.get(plain.toLowerCase()) ?? fileTag.text) === fileTag.text;
    const { dir, name, ext } = path.parse(plain);
    const file = isFree ? plain : insideWorkspace(path.join(dir, `${name}.${fileTag.text}${ext}`), folder);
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
    const { message } = asFailure(error, wanted);
    if (DISK_FULL.has(errorCode(error))) throw new Unavailable(`${message}: there is no room on the disk`);
    throw new StepFailure(message, { at: ['path'] });
  }
}
