import { resolveFrom } from '../core/files.ts';
import { isRelative } from '../core/http/url.ts';
import { childOf, isObject, type JsonObject, stringsIn } from '../core/json.ts';
import { check } from '../core/source/check.ts';
import type { Files } from '../core/source/files.ts';
import type { Place } from '../core/source/place.ts';
import { hasPlaceholder, isTemplated } from '../core/template/syntax.ts';
import { typeName } from '../core/wording.ts';
import type { AgentConfig } from '../drivers/agent/config.ts';
import { type Recovery, recoveryCheck } from '../steps/recovery.ts';
import { browserOf, checkBrowser, readSignIn } from './browser.ts';
import { resolveAgent, serversOf } from './config.ts';
import { checkModelFaults } from './faults.ts';
import { CaseFields, FaultFields } from './format.ts';
import type { Config } from './model.ts';
import { type Case, type FaultBlock, needsOf, type Step, type Variant, type Written } from './model.ts';
import { isRunbook, readRunbook } from './runbook/file.ts';
import { StepReader } from './steps.ts';
import { toolsOf } from './tools/tools.ts';
import { checkArguments } from './validation/arguments.ts';
import { judgeOf } from './validation/models.ts';
import { checkPurpose } from './validation/purpose.ts';

/** Goes on after an error, so that all of a case's errors are reported together. */
export async function readCase(written: Place, config: Config, files: Files): Promise<Case | undefined> {
  if (!isObject(written.value)) {
    return written.problem(
      `a case must be a mapping, not ${typeName(written.value)}`,
      'give it a name and steps; separate cases with ---',
    );
  }
  const { place, options } = isRunbook(written)
    ? await readRunbook(written)
    : { place: written, options: {} };
  if (!place) return undefined;
  const fields = await check(place, CaseFields);
  const reader = new StepReader(files, options);
  await reader.readStart();
  if (childOf(place.value, 'steps')) await reader.read(place.at('steps'));
  const faults = (await readFaults(place.at('faults'), files)).filter((fault) => fault !== undefined);
  const world = readWorld(place.at('world'), files);
  if (!fields) return undefined;
  const { steps } = reader;
  const needs = new Set(steps.flatMap(needsOf));
  if (needs.has('agent') && browserOf({ fields, place }, config).agentTools) needs.add('browser');
  const agent = needs.has('agent') || fields.agent ? agentOf({ fields, place }, config) : undefined;
  const { page, url } = (needs.has('agent') && agent?.fields) || {};
  if (page) needs.add('browser');
  if (needs.has('browser')) await checkBrowser({ fields, place }, config);
  if (page && isRelative(page.url) && !(fields.baseUrl ?? config.fields.baseUrl) && !config.broken)
    agent?.place
      .at('page', 'url')
      .problem('this URL is relative, and no baseUrl is set', 'add baseUrl to passk.yaml');
  const backends = page || url ? serversOf(config) : [];
  const parts = { fields, place, steps, faults };
  const read = {
    ...parts,
    needs,
    signIn: needs.has('browser') ? await readSignIn(parts, config, files) : undefined,
    agent,
    backends,
    world,
    judge: judgeOf(parts, config),
    tools: await toolsOf({ ...parts, agent, backends }, config, files),
  };
  checkQuarantine(read);
  checkModelFaults(read);
  checkArguments(read);
  if (reader.complete) checkPurpose(read);
  return read;
}

function readFaults(place: Place, files: Files): Promise<(FaultBlock | undefined)[]> {
  return Promise.all(
    place.items().map(async (block) => {
      const fields = await check(block, FaultFields, { templated: true });
      for (const key of ['tool', 'model', 'modes', 'onCall', 'delayMs']) {
        for (const [text, keys] of stringsIn(childOf(block.value, key))) {
          if (hasPlaceholder(text))
            return block.at(key, ...keys).problem(`${key} cannot be a template`, 'write its value');
        }
      }
      return (
        fields && {
          fields,
          place: block,
          steps: await readRecovery(fields.expectRecovery, block.at('expectRecovery'), files),
        }
      );
    }),
  );
}

async function readRecovery({ steps, ...keys }: Recovery, place: Place, files: Files): Promise<Step[]> {
  const reader = new StepReader(files);
  if (steps) await reader.read(place.at('steps'));
  for (const step of reader.steps) {
    const { name, phase, decidesRecovery } = step.declaration;
    if (phase === 'act' && !decidesRecovery)
      step.place.problem(
        `${name} checks nothing, so it cannot decide a recovery`,
        "move it to the case's steps",
      );
  }
  const fields = keys as JsonObject;
  const step = { declaration: recoveryCheck, fields, place, always: false, templated: isTemplated(fields) };
  const own = Object.keys(keys).length > 0 ? [step] : [];
  return [...reader.steps, ...own].map((step) => ({ ...step, recovery: true }));
}

/** A World file is data, so braces in it are not templates. */
function readWorld(place: Place, files: Files): Variant['world'] {
  const { value } = place;
  if (isObject(value)) return { seed: value, templated: isTemplated(value) };
  const document =
    typeof value === 'string' && value !== ''
      ? files.document(resolveFrom(place.folder, value), place)
      : undefined;
  if (document && !isObject(document.value)) {
    document.problem(
      `a World must be a mapping, not ${typeName(document.value)}`,
      'put it under a name, such as "orders"',
    );
  }
  return { seed: isObject(document?.value) ? document.value : {}, templated: false };
}

export function agentOf(
  { fields, place }: Written<Pick<CaseFields, 'agent'>>,
  config: Config,
): Written<AgentConfig> | undefined {
  if (fields.agent) return resolveAgent(fields.agent, place, config);
  const names = Object.keys(config.fields.agents ?? {});
  const fallback = config.fields.agent ?? (names.length === 1 ? names[0] : undefined);
  if (fallback && config.place) return resolveAgent(fallback, config.place, config);
  if (config.broken) return undefined;
  const fix =
    names.length > 0
      ? `add agent: ${names.join(' or ')}`
      : 'add agent: { command: … } to passk.yaml or to this case';
  return place.at('name').problem('this case messages an agent, and none is chosen', fix);
}

function checkQuarantine({ fields: { quarantine }, place }: Case): void {
  if (!quarantine) return;
  const date = new Date(`${quarantine.until}T00:00:00Z`);
  if (!Number.isNaN(date.getTime()) && date.toISOString().startsWith(`${quarantine.until}T`)) return;
  place.at('quarantine', 'until').problem(`${quarantine.until} is not a date`, 'write it as YYYY-MM-DD');
}
