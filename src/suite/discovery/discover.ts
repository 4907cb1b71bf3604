import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { convertPathToPattern, globby } from 'globby';
import type { Diagnostic } from '../../core/diagnostics.ts';
import { displayPath, isInside, realPath } from '../../core/files.ts';
import { perRun } from '../../core/secrets/secrets.ts';
import { CONFIG_NAMES } from '../config.ts';
import type { Config } from '../model.ts';

const DEFAULT_PATTERN = '**/*.case.{yaml,yml,json}';
const EXTENSIONS = ['yaml', 'yml', 'json'];
/** The end of a pattern that takes every case file of a folder, and what a misnamed one may end with instead. */
const CASE_ENDING = /\*(?:\.case)?\.(?:ya?ml|json|\{[a-z,]+\})$/i;
const ANY_ENDING = `*.{${EXTENSIONS},jsonc,json5,case,case.jsonl,case.txt,case.yam,yaml.txt,yml.txt,json.txt}`;

/** A folder is searched twice, and starting git is much of a search. */
const trackedByFolder = perRun(() => new Map<string, Set<string>>());

/** The case files among the paths, each once, in an order that is the same on every machine. */
export async function discover(
  paths: string[],
  config: Config,
  problems: Diagnostic[],
  without?: string,
): Promise<string[]> {
  const found: string[] = [];
  for (const given of paths) {
    const stats = statSync(given, { throwIfNoEntry: false });
    const fix = given.includes('*') ? 'name a folder; globs go under `cases` in passk.yaml' : undefined;
    if (!stats) problems.push({ message: `there is no file or folder ${displayPath(given)}`, fix });
    else if (!stats.isDirectory()) found.push(given);
    else {
      const files = await search(given, config, without);
      found.push(...files);
      if (files.length === 0 && !config.broken)
        problems.push({
          message: `no case files under ${displayPath(given)}`,
          fix: `looked for ${(config.fields.cases ?? [DEFAULT_PATTERN]).join(', ')}, leaving out what git ignores`,
        });
    }
  }
  return [...new Set(found)];
}

/** What the search of these paths would find if the end of a file's name did not matter. */
export async function discoverAnyEnding(
  paths: string[],
  config: Config,
  without?: string,
): Promise<string[]> {
  const widen = (pattern: string): string =>
    pattern.startsWith('!') ? pattern : pattern.replace(CASE_ENDING, ANY_ENDING);
  const folders = paths.filter((given) => statSync(given, { throwIfNoEntry: false })?.isDirectory());
  const found = await Promise.all(folders.map((folder) => search(folder, config, without, widen)));
  return [...new Set(found.flat())];
}

async function search(
  folder: string,
  { fields, place }: Config,
  without: string | undefined,
  adapt = (pattern: string): string => pattern,
): Promise<string[]> {
  // The config's patterns start at its own folder, unless the cases lie outside it.
  const related = place && (isInside(place.folder, folder) || isInside(folder, place.folder));
  // Outside a repository, the search reads no .gitignore above where it starts.
  const start = related && (fields.cases || isInside(place.folder, folder)) ? place.folder : folder;
  const below = fields.cases || start === folder ? '' : `${literally(path.relative(start, folder))}/`;
  const written = fields.cases?.map((pattern) => globOf(pattern, start)) ?? [below + DEFAULT_PATTERN];
  // Entries that only leave things out take them from the default.
  const patterns = written.every((pattern) => pattern.startsWith('!'))
    ? [DEFAULT_PATTERN, ...written]
    : written;
  const glob = async (gitignore: boolean): Promise<string[]> => {
    const matches = await globby(patterns.map(adapt), {
      cwd: start,
      absolute: true,
      gitignore,
      caseSensitiveMatch: false,
      followSymbolicLinks: false,
      onlyFiles: false,
      expandDirectories: { extensions: EXTENSIONS },
      suppressErrors: true,
      ignore: [
        '**/node_modules/**',
        '**/*.{golden,locators}.json',
        ...CONFIG_NAMES.map((name) => `**/${name}`),
      ],
    });
    return matches.map((file) => path.resolve(file));
  };
  const tracked = trackedByFolder().get(folder) ?? trackedButIgnored(folder);
  trackedByFolder().set(folder, tracked);
  // Ignored folders can be huge, so they are walked only when that may find something.
  const rescued = tracked.size > 0 ? (await glob(false)).filter((file) => tracked.has(file.normalize())) : [];
  const files = [...(await glob(true)), ...rescued]
    .filter((file) => isInside(folder, file) && !statSync(file, { throwIfNoEntry: false })?.isDirectory())
    .filter((file) => !without || !isInside(without, realPath(file)));
  // By the name with slashes: a backslash would sort elsewhere.
  const names = new Map(files.map((file) => [file.replaceAll(path.sep, '/'), file]));
  return [...names].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, file]) => file);
}

/** The YAML and JSON files that git tracks although a .gitignore matches them. None outside a repository. */
function trackedButIgnored(folder: string): Set<string> {
  const settings = [
    // As globby reads a .gitignore.
    'core.ignoreCase=true',
    // In a container job the checkout has another owner. With no monitor, listing files runs nothing of the repository's.
    'safe.directory=*',
    'core.fsmonitor=false',
  ].flatMap((setting) => ['-c', setting]);
  const list = ['ls-files', '-z', '--cached', '--ignored', '--exclude-per-directory=.gitignore'];
  const kinds = EXTENSIONS.map((extension) => `:(icase)*.${extension}`);
  const { stdout } = spawnSync('git', [...settings, ...list, '--', ...kinds], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  const names = (stdout ?? '').split('\0').filter(Boolean);
  return new Set(names.map((name) => path.resolve(folder, name).normalize()));
}

/** One of the config's `cases`, with either kind of slash. The plain name of a file or folder is no pattern. */
function globOf(written: string, start: string): string {
  const [, not = '', pattern = ''] = /^(!?)(.*)$/s.exec(written) ?? [];
  const name = pattern.replaceAll('\\', '/');
  const file = path.resolve(start, name);
  if (!existsSync(file)) return not + pattern.replace(/\\(?![()[\]{}!+@])/g, '/');
  const inside = statSync(file).isDirectory() ? `**/*.{${EXTENSIONS}}` : '';
  return not + path.posix.join(literally(name), inside);
}

/** globby's own escapes lose quotes and `+(` in a pattern that has braces. */
function literally(file: string): string {
  return convertPathToPattern(file).replace(/\\?(['"`+])/g, '[$1]');
}
