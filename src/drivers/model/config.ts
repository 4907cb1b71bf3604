import {
  anyText,
  choice,
  fields,
  integer,
  mapOf,
  milliseconds,
  number,
  optional,
  type Static,
  text,
} from '../../core/schema/fields.ts';

const PROVIDERS = ['openai', 'azure', 'anthropic', 'google', 'openai-compatible'] as const;
type Provider = (typeof PROVIDERS)[number];

/** Where a provider's key is read from when `apiKey` is left out. */
export const KEY_VARIABLES: Partial<Record<Provider, string>> = {
  openai: 'OPENAI_API_KEY',
  azure: 'AZURE_API_KEY',
  anthropic: 'ANTHROPIC_API_KEY',
  google: 'GOOGLE_GENERATIVE_AI_API_KEY',
};

export const PUBLIC_APIS: Partial<Record<Provider, string>> = {
  openai: 'https://api.openai.com/v1',
  anthropic: 'https://api.anthropic.com',
  google: 'https://generativelanguage.googleapis.com',
};

export const modelFields = {
  provider: choice(PROVIDERS, 'Whose API it is.'),
  model: text("The model's name, or on Azure the deployment's."),
  baseUrl: optional(text('Where the API is. Required for azure and openai-compatible.', { holds: 'url' })),
  apiKey: optional(text("A secret. Default: the provider's usual environment variable.")),
  apiVersion: optional(text('For azure: a dated version, in place of the v1 API.')),
  headers: optional(mapOf(anyText('Its value.'), 'Headers to add.')),
  temperature: optional(number('Sent only where given.', { minimum: 0, maximum: 2 })),
  maxOutputTokens: optional(integer('The longest reply.', 1)),
  timeoutMs: optional(milliseconds('The longest that one request may take. Default: 60000.')),
  maxRetries: optional(
    integer('How often a request is tried again while the provider is down or busy. Default: 3.', 0, 20),
  ),
};

export const ModelConfig = fields(
  {
    ...modelFields,
    structuredOutput: optional(
      choice(
        ['json_schema', 'json_object', 'none'] as const,
        'How the API is told that a verdict is JSON. Default: json_schema.',
      ),
    ),
  },
  { description: 'A language model.' },
);
export type ModelConfig = Static<typeof ModelConfig>;
