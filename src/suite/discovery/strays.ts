// Cases that a run would skip, or run under the wrong config.

import path from 'node:path';
import { groupBy } from '../../core/collections.ts';
import type { Diagnostic } from '../../core/diagnostics.ts';
import { displayPath, isInside, realPath } from '../../core/files.ts';
import { childOf, type Json } from '../../core/json.ts';
import { Files } from '../../core/source/files.ts';
import { positionAt } from '../../core/source/place.ts';
import { findStep } from '../../steps/table.ts';
import { findConfig } from '../config.ts';
import type { Config } from '../model.ts';
import { ACTIONS } from '../runbook/actions.ts';
import { discover, discoverAnyEnding } from './discover.ts';

const LARGEST_CASE_MIB = 1;

interface Search {
  paths: string[];
  config: Config;
  configFile: string | undefined;
  /** With --config. */
  isNamed: boolean;
  without: string | undefined;
}

/** The case files of a run. Reports those that it would skip, or run under the wrong config. */
export async function caseFilesOf(search: Search, problems: Diagnostic[]): Promise<string[]> {
  const { paths, config, without } = search;
  const found = new Set(await discover(paths, config, problems, without));
  const others = config.broken ? [] : await discoverAnyEnding(paths, config, without);
  const misnamed = others.flatMap((file) => (found.has(file) ? [] : (caseIn(file) ?? [])));
  const foreign = underOtherConfigs([...found, ...misnamed.map(({ file }) => file)], search);
  for (const [nearest, [file = '']] of foreign) problems.push(wrongConfig(file, nearest, search));
  const refused = new Set([...foreign.values()].flat());
  const rename = config.fields.cases
    ? 'rename it to match `cases`'
    : 'end its name with .case.yaml or .case.json';
  for (const { position } of misnamed.filter(({ file }) => !refused.has(file)))
    problems.push({
      message: 'this is a case, and its file name keeps it from running',
      fix: `${rename}, or leave it out with a "!" entry under \`cases\` in passk.yaml`,
      position,
    });
  return [...found].filter((file) => !refused.has(file));
}

function caseIn(file: string): { file: string; position: Diagnostic['position'] } | undefined {
  // Errors in other programs' files are not reported.
  const files = new Files();
  const text = files.text(file, LARGEST_CASE_MIB) ?? '';
  if (!/\bsteps["']?\s*:/.test(text) || !/\b(?:action|include)["']?\s*:/.test(text)) return undefined;
  const place = files.documents(file)?.find(({ value }) => isCase(value));
  if (place) return { file, position: place.position() };
  // JSON with comments cannot be read, so go by its name.
  return /\.case\.json[c5l]$/i.test(file) ? { file, position: positionAt(file, text, 0) } : undefined;
}

/** It has a name, and most of its steps are ours: other tools have `steps` too. */
function isCase(value: Json | undefined): boolean {
  const steps = childOf(value, 'steps');
  if (!Array.isArray(steps) || !(childOf(value, 'name') ?? childOf(value, 'title'))) return false;
  const ours = steps.filter((step) => {
    const action = childOf(step, 'action');
    if (typeof action === 'string') return findStep(action);
    return (
      typeof childOf(step, 'include') === 'string' || Object.hasOwn(ACTIONS, String(childOf(action, 'type')))
    );
  });
  return ours.length > steps.length / 2;
}

/** The files by their nearest config, where that is not the run's. One named with --config may stand in for another, but not for two. */
function underOtherConfigs(files: string[], { configFile, isNamed }: Search): Map<string, string[]> {
  const groups = groupBy(files, (file) => {
    const nearest = findConfig(file);
    return nearest ? realPath(nearest) : '';
  });
  groups.delete('');
  const own = configFile ? realPath(configFile) : '';
  const [outermost = ''] = [...groups.keys()].sort((a, b) => a.length - b.length);
  groups.delete(isNamed && !groups.has(own) ? outermost : own);
  return groups;
}

function wrongConfig(file: string, nearest: string, { configFile }: Search): Diagnostic {
  const folder = path.dirname(nearest);
  const ours = configFile && path.dirname(realPath(configFile));
  const leaveOut =
    ours && isInside(ours, folder)
      ? `, and leave it out here with "!${path.relative(ours, folder).replaceAll(path.sep, '/')}" under \`cases\` in ${displayPath(configFile)}`
      : '';
  return {
    message: `${displayPath(file)} belongs to ${displayPath(nearest)}, and this run reads ${configFile ? displayPath(configFile) : 'no config'}`,
    fix: `a run reads one config: give ${displayPath(folder)} a run of its own${leaveOut}`,
  };
}
