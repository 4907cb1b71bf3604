// Where this copy of passk came from, as a workflow's `uses:` names it.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { isInside } from '../../core/files.ts';
import { type Key, parseJson, valueAt } from '../../core/json.ts';
import { git, repositoryRoot } from './git.ts';

const HOST = /^(?:github:|(?:[a-z+]+:\/\/)?(?:[^@/]+@)?github\.com[:/])/i;
const REPOSITORY = /^([\w-]+\/[\w.-]+?)(?:\.git)?\/?(?:[@#]([\w./-]+))?$/;

/** Reads OWNER/REPO@REF, and git's and npm's addresses of a repository on github.com. Credentials are dropped. */
export function parseOrigin(address: string, ref = 'main'): string | undefined {
  const [, repository, given] = REPOSITORY.exec(address.trim().replace(HOST, '')) ?? [];
  return repository && `${repository}@${given ?? ref}`;
}

/** `home` holds passk's package.json; `root` is that of the repository that gets the workflow. */
export function findOrigin(home: string, root: string): string | undefined {
  if (path.basename(path.dirname(home)) === 'node_modules') return ofDependency(home);
  if (!existsSync(path.join(home, 'action.yml'))) return undefined;
  const clone = repositoryRoot(home);
  if (clone === root && isInside(root, home))
    return `./${path.relative(root, home).replaceAll(path.sep, '/')}`;
  const remote = clone === home && git(home, 'remote', 'get-url', 'origin');
  if (!remote || !HOST.test(remote)) return undefined;
  // A commit that was never pushed would not be found there.
  return parseOrigin(
    remote,
    git(home, 'merge-base', 'HEAD', '@{upstream}') ?? git(home, 'rev-parse', 'HEAD'),
  );
}

/** npm's record has the commit. Other package managers leave only what package.json asked for. */
function ofDependency(home: string): string | undefined {
  const project = home.slice(0, home.indexOf(`${path.sep}node_modules${path.sep}`));
  const read = (name: string, ...keys: Key[]): string => {
    const file = path.join(project, name);
    return String(existsSync(file) && valueAt(parseJson(readFileSync(file, 'utf8')) ?? null, keys));
  };
  const addresses = [
    read('node_modules/.package-lock.json', 'packages', 'node_modules/passk', 'resolved'),
    read('package.json', 'dependencies', 'passk'),
    read('package.json', 'devDependencies', 'passk'),
  ];
  return addresses.map((address) => parseOrigin(address)).find(Boolean);
}
