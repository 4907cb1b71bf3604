import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';

/** What git prints, or undefined where it fails or is not installed. */
export function git(folder: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync('git', args, { cwd: folder, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/** The folder need not exist yet. */
export function repositoryRoot(folder: string): string | undefined {
  if (existsSync(path.join(folder, '.git'))) return folder;
  return path.dirname(folder) === folder ? undefined : repositoryRoot(path.dirname(folder));
}

/** The branch that pull requests are likely to go into. */
export function defaultBranch(root: string): string {
  const branches = git(root, 'branch', '--format=%(refname:short)')?.split('\n') ?? [];
  return (
    git(root, 'symbolic-ref', '--short', 'refs/remotes/origin/HEAD')?.replace('origin/', '') ??
    ['main', 'master'].find((name) => branches.includes(name)) ??
    git(root, 'symbolic-ref', '--short', 'HEAD') ??
    'main'
  );
}
