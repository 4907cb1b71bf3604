// What a variant's `modelApi` comes to, in this environment.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { parseEnv } from 'node:util';
import { StepFailure } from '../core/errors.ts';
import { renderFields } from '../core/schema/validate.ts';
import { readText } from '../core/source/text-file.ts';
import { Scope } from '../core/template/scope.ts';
import { hasPlaceholder } from '../core/template/syntax.ts';
import { didYouMean } from '../core/wording.ts';
import { AgentConfig } from '../drivers/agent/config.ts';
import { type ModelApi, modelApisOf, PROVIDER_NAMES, providerOf } from '../drivers/model/proxy/config.ts';
import { ServerFields } from './format.ts';
import type { Variant, Written } from './model.ts';

export function agentConfigOf(
  { values, agentVariables, declared }: Variant,
  fields: AgentConfig,
): AgentConfig {
  return renderFields(fields, AgentConfig, new Scope(values, agentVariables ?? declared));
}

export function usesModelApi({ agent, backends }: Pick<Variant, 'agent' | 'backends'>): boolean {
  return [agent, ...backends].some((each) => each?.fields.modelApi !== undefined);
}

/** Empty where its templates cannot be filled in, which its trials report. */
export function apisOf(variant: Variant): ModelApi[] {
  if (!variant.agent || !usesModelApi(variant)) return [];
  try {
    const scope = new Scope(Object.entries(variant.given), variant.declared);
    const servers = variant.backends.map(({ fields }) => renderFields(fields, ServerFields, scope));
    return [agentConfigOf(variant, variant.agent.fields), ...servers].flatMap(({ modelApi, env }) =>
      modelApisOf(modelApi, { ...process.env, ...env }),
    );
  } catch (error) {
    if (error instanceof StepFailure) return [];
    throw error;
  }
}

export function checkModelApis({
  fields: { modelApi = [], env },
  place,
}: Written<Pick<AgentConfig, 'modelApi' | 'env'>>): void {
  if (modelApi.length === 0) return;
  const given = { ...process.env, ...env };
  const known = modelApi.filter(providerOf);
  const apis = modelApisOf(known, given);
  const at = place.at('modelApi');
  for (const entry of modelApi)
    if (typeof entry === 'string' && !providerOf(entry) && !hasPlaceholder(entry))
      at.problem(`unknown modelApi ${entry}`, didYouMean(entry, PROVIDER_NAMES));
  const file = path.join(place.folder, '.env');
  const dotenv =
    apis.length > 0 && existsSync(file)
      ? (at.attempt(() => parseEnv(readText(file, 1)), 'correct the file') as NodeJS.ProcessEnv | undefined)
      : undefined;
  const withDotenv = modelApisOf(known, { ...dotenv, ...given });
  for (const [i, { provider, baseUrl, variables }] of apis.entries()) {
    const [variable = ''] = variables;
    // A variable that is set wins over the file, so the key would go to the wrong host.
    if (baseUrl !== withDotenv[i]?.baseUrl)
      at.problem(
        `.env sets the address of ${provider}, and passk would forward to another`,
        `give it as baseUrl, or export ${variable}`,
      );
    else if (!hasPlaceholder(baseUrl) && !(/^https?:\/\/[^@?#]+$/.test(baseUrl) && URL.canParse(baseUrl)))
      at.problem(
        `${provider} needs an HTTP address with no password and no query`,
        `add baseUrl, or set ${variable}`,
      );
    if (apis.findIndex((other) => other.variables.includes(variable)) < i)
      at.problem(`two model APIs would both set ${variable}`, 'give one of them its own env');
  }
}
