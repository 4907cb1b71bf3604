import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { globby } from 'globby';
import { InvalidInput } from '../../core/diagnostics.ts';
import { errorCode, messageOf } from '../../core/errors.ts';
import { displayPath } from '../../core/files.ts';
import { Files } from '../../core/source/files.ts';
import { type Config, findConfig, loadConfig } from '../../suite/config.ts';
import { discover } from '../../suite/discovery/discover.ts';
import { defaultBranch, git, repositoryRoot } from './git.ts';
import { findOrigin } from './origin.ts';
import {
  CASE_FILE,
  caseText,
  configText,
  type Language,
  SCHEMA_FOLDER,
  STARTERS,
  type Starter,
  workflowText,
} from './starters.ts';

const RESULTS = 'passk-results';
const PYTHON_FILES = ['pyproject.toml', 'requirements.txt', 'setup.py', 'Pipfile'];

interface InitOptions {
  /** Absolute. */
  folder: string;
  /** Where the running passk keeps its clients and schemas. */
  dist: string;
  language?: Language;
  action?: string;
  /** Copy the client, for production code that wraps its tools by hand. */
  client?: boolean;
}

export interface Scaffolded {
  files: { file: string; wrote: boolean; note?: string }[];
  /** The starter agent. None where the project has cases of its own. */
  agent?: string;
  /** What `passk run` must be given. */
  target: string;
  /** A workflow that was written with a placeholder for passk's repository. */
  unfinished?: string;
}

/** Adds what the project lacks. No file that exists is changed. */
export async function scaffold(options: InitOptions): Promise<Scaffolded> {
  const { folder, dist } = options;
  const done: Scaffolded = { files: [], target: folder };
  makeFolder(folder);
  const starter = STARTERS[options.language ?? languageOf(folder)];
  const add = (name: string, text: string, note?: string): void =>
    create(done, path.join(folder, name), text, note);
  const copy = (name: string, source: string): void =>
    add(name, readFileSync(path.join(dist, source), 'utf8'));

  const nearest = findConfig(folder);
  const config = await loadConfig(nearest, new Files());
  const ownCases = (await discover([folder], config, [])).filter(
    (file) => file !== path.join(folder, CASE_FILE),
  );
  refuseOtherProjects(ownCases, nearest);
  const wantsStarter = ownCases.length === 0;
  // A new config would hide one further up from the cases that use it.
  const kept = nearest && (path.dirname(nearest) === folder || !wantsStarter) ? nearest : undefined;
  const note = nearest && `leave this folder out under \`cases\` in ${displayPath(nearest)}`;
  if (kept) done.files.push({ file: kept, wrote: false });
  else add('passk.yaml', configText(wantsStarter ? starter.agent : undefined), note);
  if (wantsStarter) {
    add(CASE_FILE, caseText(starter, kept !== undefined && !isDefaultAgent(starter, config)));
    add(starter.file, starter.source);
    done.agent = path.join(folder, starter.file);
    if (kept && config.fields.cases) done.target = path.join(folder, CASE_FILE);
  }
  if (options.client) for (const [name, source] of Object.entries(starter.client)) copy(name, source);
  if (wantsStarter || !kept)
    for (const name of ['case', 'config'])
      copy(`${SCHEMA_FOLDER}/${name}.schema.json`, `schemas/${name}.schema.json`);
  await addWorkflow(done, options, starter);
  ignoreResults(done, folder);
  return done;
}

/** Where every case has a config further down, a workflow for this folder would be refused. */
function refuseOtherProjects(cases: string[], nearest: string | undefined): void {
  const configs = cases.map(findConfig);
  const [first] = configs;
  if (!first || configs.includes(nearest)) return;
  throw new InvalidInput([
    {
      message: `the cases here belong to ${displayPath(first)}`,
      fix: `run \`passk init ${displayPath(path.dirname(first))}\``,
    },
  ]);
}

function languageOf(folder: string): Language {
  const has = (name: string): boolean => existsSync(path.join(folder, name));
  const started = (['js', 'python'] as const).find((language) => has(STARTERS[language].file));
  return started ?? (PYTHON_FILES.some(has) && !has('package.json') ? 'python' : 'js');
}

function isDefaultAgent({ file }: Starter, { fields }: Config): boolean {
  return JSON.stringify(fields.agent ?? '').includes(file);
}

async function addWorkflow(
  done: Scaffolded,
  { folder, dist, action: given }: InitOptions,
  starter: Starter,
): Promise<void> {
  const root = repositoryRoot(folder) ?? folder;
  const workflows = path.join(root, '.github/workflows');
  const file = path.join(workflows, 'passk.yml');
  const action = given ?? findOrigin(path.dirname(dist), root);
  const below = path.relative(root, folder).replaceAll(path.sep, '/');
  const others = await globby('.github/workflows/*.{yml,yaml}', {
    cwd: root,
    absolute: true,
    suppressErrors: true,
  });
  const running = existsSync(file)
    ? file
    : others.sort().find((other) => /^[\s-]*uses:\s*\S*\/passk\b/im.test(readFileSync(other, 'utf8')));
  if (running) {
    const lacksFolder = below && !readFileSync(running, 'utf8').includes(below);
    const note = lacksFolder ? `check that it runs ${below}` : undefined;
    done.files.push({ file: running, wrote: false, note });
    return;
  }
  const text = workflowText({ starter, action, branch: defaultBranch(root), folder: below });
  create(done, file, text, action && `uses ${action}`);
  if (!action) done.unfinished = file;
}

/** A .gitignore that exists is not ours to change, so the results folder gets one of its own. */
function ignoreResults(done: Scaffolded, folder: string): void {
  const file = path.join(folder, '.gitignore');
  const isListed =
    existsSync(file) && new RegExp(`^/?${RESULTS}/?\\s*$`, 'm').test(readFileSync(file, 'utf8'));
  if (isListed || git(folder, 'check-ignore', `${RESULTS}/`)) return;
  const note = `for other clones, add ${RESULTS}/ to .gitignore`;
  if (existsSync(file)) create(done, path.join(folder, RESULTS, '.gitignore'), '*\n', note);
  else create(done, file, `${RESULTS}/\n`);
}

function create(done: Scaffolded, file: string, text: string, note?: string): void {
  makeFolder(path.dirname(file));
  try {
    writeFileSync(file, text, { flag: 'wx' });
    done.files.push({ file, wrote: true, note });
  } catch (error) {
    // The next init would keep a half-written file, as if it were the user's.
    if ((error as NodeJS.ErrnoException).syscall === 'write') rmSync(file);
    if (errorCode(error) !== 'EEXIST') throw cannotWrite(file, error);
    done.files.push({ file, wrote: false });
  }
}

function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw cannotWrite(folder, error);
  }
}

function cannotWrite(file: string, error: unknown): InvalidInput {
  return new InvalidInput([
    {
      message: `cannot write ${displayPath(file)}: ${messageOf(error)}`,
      fix: 'clear the way and run `passk init` again, or name another folder',
    },
  ]);
}
