import type { LanguageModel } from 'ai';
import { readSecret, registerSecret } from '../../core/secrets/secrets.ts';
import { KEY_VARIABLES, type ModelConfig } from './config.ts';
import { exactFetch } from './exact-fetch.ts';

/** Only OpenAI and Azure have a second API. */
export type Api = 'chat' | 'responses';

/**
 * The APIs on which a model may take tools, the likelier first. OpenAI's current models take them only on
 * Responses, which another server, a dated Azure version or an older deployment may lack.
 */
export function toolApisOf({ provider, baseUrl, apiVersion }: ModelConfig): Api[] {
  if (provider === 'azure')
    return azureAddress(baseUrl ?? '', apiVersion).useDeploymentBasedUrls ? ['chat'] : ['responses', 'chat'];
  if (provider !== 'openai') return ['chat'];
  const address = baseUrl ?? process.env.OPENAI_BASE_URL;
  const isOpenAi = !address || /^https:\/\/([\w-]+\.)?api\.openai\.com(\/|$)/.test(address);
  return isOpenAi ? ['responses', 'chat'] : ['chat', 'responses'];
}

/** Always a provider's object: given a plain name, the SDK would call Vercel's gateway. */
export async function languageModel(config: ModelConfig, api: Api): Promise<LanguageModel> {
  const { provider, model, baseUrl: baseURL, headers, apiVersion } = config;
  const variable = KEY_VARIABLES[provider];
  const apiKey = config.apiKey ?? (variable && readSecret(variable));
  // A short key is a placeholder, such as "none", for a server that needs no key.
  if (apiKey && apiKey.length >= 12) registerSecret(apiKey);
  const settings = { baseURL, apiKey, headers, fetch: exactFetch() };
  switch (provider) {
    case 'openai':
      return (await import('@ai-sdk/openai')).createOpenAI(settings)[api](model);
    case 'azure':
      return (await import('@ai-sdk/azure'))
        .createAzure({ ...settings, ...azureAddress(baseURL ?? '', apiVersion) })
        [api](model);
    case 'anthropic':
      return (await import('@ai-sdk/anthropic')).createAnthropic(settings)(model);
    case 'google':
      return (await import('@ai-sdk/google')).createGoogleGenerativeAI(settings)(model);
    case 'openai-compatible': {
      const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
      const extras = { name: provider, supportsStructuredOutputs: true, includeUsage: true };
      return createOpenAICompatible({ ...settings, ...extras, baseURL: baseURL ?? '' })(model);
    }
  }
}

/** The portal shows a resource's endpoint, a project's endpoint or a deployment's whole target URI. */
function azureAddress(
  endpoint: string,
  version: string | undefined,
): { baseURL: string; apiVersion?: string; useDeploymentBasedUrls?: boolean } {
  const { origin, pathname, searchParams } = new URL(endpoint);
  const root = origin + pathname.replace(/\/(?:openai|api\/projects|models)(?:\/.*)?$|\/$/, '');
  const apiVersion = version ?? (pathname.includes('/deployments/') ? searchParams.get('api-version') : null);
  return apiVersion && /^\d/.test(apiVersion)
    ? { baseURL: `${root}/openai`, apiVersion, useDeploymentBasedUrls: true }
    : { baseURL: `${root}/openai/v1` };
}
