// Which files passk wrote. Each has an empty mark, named by a hash of its path and its content.
import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { StepFailure } from '../../core/errors.ts';
import { displayPath } from '../../core/files.ts';
import { hashOf } from '../../core/hash.ts';
import { code } from '../../core/wording.ts';

const MARKS = '.passk/written';

/** Moves `fresh` to `file`, unless somebody else made or changed what is there. */
export async function replaceOwn(fresh: string, file: string, workspace: string): Promise<void> {
  const [before, after] = [existsSync(file) && (await digestOf(file)), await digestOf(fresh)];
  if (before === after) return;
  const earlier = before && findMark(path.dirname(file), file, before);
  if (before && !earlier)
    throw new StepFailure(
      `passk did not write ${code(displayPath(file))}, or it has changed since; remove it, or choose another path`,
    );
  // Marked first, so that a kill leaves no file of ours unmarked.
  const mark = markOf(workspace, file, after);
  if (await mkdir(path.dirname(mark), { recursive: true }))
    await writeFile(path.join(workspace, MARKS, '.gitignore'), '*\n');
  await writeFile(mark, '', { flag: 'a' });
  await rename(fresh, file);
  if (earlier) await rm(earlier, { force: true });
}

/** An earlier run may have had any folder above the file as its workspace. */
function findMark(folder: string, file: string, digest: string): string | undefined {
  const mark = markOf(folder, file, digest);
  if (existsSync(mark)) return mark;
  return path.dirname(folder) === folder ? undefined : findMark(path.dirname(folder), file, digest);
}

function markOf(workspace: string, file: string, digest: string): string {
  return path.join(workspace, MARKS, hashOf([path.relative(workspace, file).split(path.sep), digest], 32));
}

async function digestOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file)) hash.update(chunk);
  return hash.digest('hex');
}
