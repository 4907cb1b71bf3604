// Where a checkout of the base branch is, and how its tree lines up with ours.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { InvalidInput } from '../../core/diagnostics.ts';
import { displayPath, isInside, realPath } from '../../core/files.ts';

export interface Checkout {
  folder: string;
  commit: string | null;
  /** Git shows the same files on both sides. */
  isOurs: boolean;
  /** Where one of our files or folders is, or would be, in the base. */
  counterpart(file: string): string;
}

const FIX = 'check the base branch out into a folder of its own, inside or beside this one';

/** The base's folder, which must exist and hold none of `ours`. */
export function checkoutFolder(given: string, ours: string[]): string {
  const folder = realPath(given);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new InvalidInput([{ message: `base-dir: there is no folder ${given}`, fix: FIX }]);
  const own = ours.find((file) => isInside(folder, realPath(file)));
  if (own === undefined) return folder;
  const message = `base-dir ${given} holds this run's own ${displayPath(own) === '.' ? 'folder' : displayPath(own)}, which would be compared with itself`;
  throw new InvalidInput([{ message, fix: FIX }]);
}

/** `landmarks` are our config and case files, by which the base's root is matched with one of our folders. */
export function openCheckout(folder: string, landmarks: string[]): Checkout {
  const files = landmarks.map(realPath);
  const here = files[0] ? path.dirname(files[0]) : process.cwd();
  const [ourTop, baseTop] = [here, folder].map((cwd) => {
    const top = git(cwd, 'rev-parse', '--show-toplevel');
    return top && realPath(top);
  });
  // A plain folder inside our repository would give our commit.
  const commit = (baseTop && !isInside(baseTop, here) && git(folder, 'rev-parse', 'HEAD')) || null;
  // Between two repositories there is no need to guess, and a guess could take another project's config.
  const known = commit && baseTop === folder ? ourTop : undefined;
  const root = known ?? matchingRoot(files, folder) ?? ourTop ?? process.cwd();
  const isClean = (cwd: string): boolean => git(cwd, 'status', '--porcelain', '-uno') === '';
  return {
    folder,
    commit,
    isOurs: commit === git(here, 'rev-parse', 'HEAD') && [here, folder].every(isClean),
    counterpart: (file) => path.join(folder, path.relative(root, realPath(file))),
  };
}

/** The outermost match, since a monorepo may have a file of the same name at its root. */
function matchingRoot(files: string[], folder: string): string | undefined {
  for (const file of files) {
    const root = foldersAbove(file).find((above) =>
      existsSync(path.join(folder, path.relative(above, file))),
    );
    if (root) return root;
  }
  return undefined;
}

function foldersAbove(file: string): string[] {
  const parent = path.dirname(file);
  return parent === file ? [] : [...foldersAbove(parent), parent];
}

/** Undefined where git is missing, or fails. */
function git(cwd: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync('git', args, { cwd, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}
