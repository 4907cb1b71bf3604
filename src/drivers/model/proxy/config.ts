import { StepFailure } from '../../../core/errors.ts';
import { choice, either, fields, list, optional, type Static, text } from '../../../core/schema/fields.ts';
import { PUBLIC_APIS } from '../config.ts';

/** The variables that a provider's SDKs read. The first of each kind is the usual one. */
const PROVIDERS = {
  openai: { urls: ['OPENAI_BASE_URL', 'OPENAI_API_BASE'], keys: ['OPENAI_API_KEY'] },
  anthropic: { urls: ['ANTHROPIC_BASE_URL', 'ANTHROPIC_API_URL'], keys: ['ANTHROPIC_API_KEY'] },
  google: {
    urls: ['GOOGLE_GEMINI_BASE_URL'],
    keys: ['GEMINI_API_KEY', 'GOOGLE_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY'],
  },
  azure: { urls: ['AZURE_OPENAI_ENDPOINT'], keys: ['AZURE_OPENAI_API_KEY', 'AZURE_API_KEY'] },
};
type Provider = keyof typeof PROVIDERS;

export const ALL_KEYS = Object.values(PROVIDERS).flatMap(({ keys }) => keys);

export const PROVIDER_NAMES = Object.keys(PROVIDERS) as Provider[];
const provider = choice(PROVIDER_NAMES, 'Whose API the agent calls.');

export const ModelApis = list(
  either(
    text(`One of ${PROVIDER_NAMES.join(', ')}.`),
    fields(
      {
        provider,
        baseUrl: optional(
          text("Where passk forwards to. Default: the provider's usual variable, else its public API.", {
            holds: 'url',
          }),
        ),
        env: optional(
          text("The variable that the agent reads the address from. Default: the provider's usual one."),
        ),
        ignore: optional(
          list(
            text('A regular expression.', { holds: 'regex' }),
            'Text that may differ between a request and its recording.',
          ),
        ),
      },
      { description: 'A model API.' },
    ),
    'A provider, or a model API in full.',
  ),
  "Sends the agent's model calls through passk, which records and replays them.",
);
export type ModelApis = Static<typeof ModelApis>;

export interface ModelApi {
  provider: Provider;
  /** Empty where nothing names one. */
  baseUrl: string;
  /** The variables that passk points at itself. */
  variables: string[];
  keys: string[];
  ignore: string[];
}

export function providerOf(entry: ModelApis[number]): Provider | undefined {
  const name = typeof entry === 'string' ? entry : entry.provider;
  return PROVIDER_NAMES.find((known) => known === name.toLowerCase());
}

/** `env` is what the agent would have without passk's proxy. */
export function modelApisOf(written: ModelApis | undefined, env: NodeJS.ProcessEnv): ModelApi[] {
  return (written ?? []).map((entry) => {
    const { baseUrl, env: own, ignore = [] } = typeof entry === 'string' ? {} : entry;
    const provider = providerOf(entry);
    if (!provider) throw new StepFailure(`modelApi must be one of ${PROVIDER_NAMES.join(', ')}`);
    const { urls, keys } = PROVIDERS[provider];
    const named = [own ?? [], urls].flat().map((name) => env[name]);
    return {
      provider,
      baseUrl: (baseUrl ?? named.find(Boolean) ?? PUBLIC_APIS[provider] ?? '').replace(/\/+$/, ''),
      variables: own ? [own] : urls,
      keys,
      ignore,
    };
  });
}

/** With no credentials and no path, so that it may be shown. */
export function hostOf({ baseUrl }: ModelApi): string {
  return URL.canParse(baseUrl) ? new URL(baseUrl).host : baseUrl;
}
