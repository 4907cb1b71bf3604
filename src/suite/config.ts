import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { resolveFrom } from '../core/files.ts';
import { stringsIn } from '../core/json.ts';
import { check } from '../core/source/check.ts';
import type { Files } from '../core/source/files.ts';
import type { Place } from '../core/source/place.ts';
import { parsePath } from '../core/template/path.ts';
import { placeholdersIn } from '../core/template/syntax.ts';
import { didYouMean } from '../core/wording.ts';
import type { AgentConfig } from '../drivers/agent/config.ts';
import { diagnoseModule } from '../drivers/agent/module.ts';
import { ConfigFields, type ServerFields } from './format.ts';
import type { Config, Written } from './model.ts';
import { checkModelApis } from './model-api.ts';
import { readTools } from './tools/tool-list.ts';
import { checkCatalogue } from './validation/databases.ts';
import { checkModel } from './validation/models.ts';

export const CONFIG_NAMES = ['passk.yaml', 'passk.yml'];

export type { Config };

/** The nearest config at or above a file or folder. */
export function findConfig(start: string): string | undefined {
  const folder = existsSync(start) && statSync(start).isDirectory() ? start : path.dirname(start);
  const found = CONFIG_NAMES.map((name) => path.join(folder, name)).find(existsSync);
  return found ?? (path.dirname(folder) === folder ? undefined : findConfig(path.dirname(folder)));
}

export async function loadConfig(file: string | undefined, files: Files): Promise<Config> {
  const documents = file === undefined ? [] : files.documents(file);
  const [place, second] = documents ?? [];
  second?.problem('a config holds only one document', 'remove the ---');
  const fields = place ? await check(place, ConfigFields) : {};
  const config: Config = { fields: fields ?? {}, place, broken: !documents || !fields };
  if (place && fields) {
    for (const server of serversOf(config)) {
      checkCommand(server.fields.command, server.place);
      checkModelApis(server);
    }
    for (const name of Object.keys(fields.agents ?? {})) resolveAgent(name, place, config);
    if (fields.agent) resolveAgent(fields.agent, place, config);
    if (fields.judge) checkModel({ fields: fields.judge, place: place.at('judge') });
    checkCatalogue(config, place);
    if (fields.tools) config.tools = await readTools(place.at('tools'), files);
  }
  return config;
}

export function serversOf({ fields, place }: Config): Written<ServerFields>[] {
  if (!place) return [];
  return (fields.servers ?? []).map((server, i) => ({ fields: server, place: place.at('servers', i) }));
}

/** The agent that the `agent` key of a case or the config stands for. */
export function resolveAgent(
  agent: string | AgentConfig,
  holder: Place,
  config: Config,
): Written<AgentConfig> | undefined {
  if (typeof agent !== 'string') return checkAgent({ fields: agent, place: holder.at('agent') });
  const agents = config.fields.agents ?? {};
  const fields = Object.hasOwn(agents, agent) ? agents[agent] : undefined;
  if (fields && config.place) return checkAgent({ fields, place: config.place.at('agents', agent) });
  if (config.broken) return undefined;
  const names = Object.keys(agents);
  const fix =
    names.length > 0
      ? didYouMean(agent, names)
      : 'name it under `agents` in passk.yaml, or write { command: … }';
  return holder.at('agent').problem(`unknown agent ${agent}`, fix);
}

function checkAgent(agent: Written<AgentConfig>): Written<AgentConfig> {
  const { fields, place } = agent;
  const isServers = (key: string): boolean => !fields.model && ['intercept', 'modelApi', 'env'].includes(key);
  const misplaced = [
    ...(fields.url ? [] : ['headers', 'protocol', 'body', 'reply', 'remember']),
    ...(fields.protocol === 'openai-chat' ? ['reply'] : []),
    ...(fields.url || fields.page || fields.model
      ? ['intercept', 'modelApi', 'reuse', 'startAhead', 'env']
      : []),
  ];
  for (const key of misplaced.filter((name) => name in fields)) {
    place
      .at(key)
      .problem(
        `${key} has no effect on this kind of agent`,
        isServers(key) ? 'put it on its entry under `servers`' : 'remove it',
        'key',
      );
  }
  checkCommand(fields.command, place);
  if (fields.remember && (fields.body === undefined || (fields.reply ?? fields.protocol) === undefined))
    place.at('remember').problem('remember needs a body, and a reply or a protocol', 'add them');
  for (const [path, keys] of stringsIn({ reply: fields.reply ?? '$', remember: fields.remember ?? {} }))
    if (path !== '$') place.at(...keys).attempt(() => parsePath(path), 'write a path such as answer.text');
  checkModelApis(agent);
  if (fields.module && placeholdersIn(fields.module).length === 0) {
    const problem = diagnoseModule(resolveFrom(place.folder, fields.module));
    if (problem) place.at('module').problem(problem.message, problem.fix);
  }
  if (fields.model) checkModel({ fields: fields.model, place: place.at('model') });
  return agent;
}

/** A value put into a shell line would be run as shell code. */
function checkCommand(command: string | string[] | undefined, holder: Place): void {
  if (typeof command !== 'string' || placeholdersIn(command).every(({ kind }) => kind === 'literal')) return;
  const fix = 'pass the value in `env`, or write the command as a list';
  holder.at('command').problem('a shell line cannot hold templates or secrets', fix);
}
