import { untilAborted } from '../deadline.ts';
import { anyText, choice, fields, optional, type Static, text } from '../schema/fields.ts';
import { registerSecret } from '../secrets/secrets.ts';
import { exchange, type HttpOptions, type HttpRequest, type HttpResponse } from './exchange.ts';
import { accessToken, type OAuthClient } from './oauth.ts';

export const Auth = fields(
  {
    type: choice(['BEARER', 'BASIC', 'API_KEY', 'OAUTH2_CLIENT_CREDENTIALS'], 'The kind of credentials.'),
    token: optional(text('BEARER: the token.')),
    username: optional(text('BASIC: the user.')),
    password: optional(anyText('BASIC: the password. Default: empty.')),
    name: optional(
      text('API_KEY: the header or query parameter. Default: X-API-Key, or api_key in a query.'),
    ),
    header: optional(text('The same as `name`.')),
    value: optional(text('API_KEY: the key.')),
    key: optional(text('The same as `value`; beside `value`, the same as `name`.')),
    in: optional(choice(['HEADER', 'QUERY'], 'API_KEY: where the key goes. Default: HEADER.')),
    tokenUrl: optional(text('OAuth: where tokens come from.', { holds: 'url' })),
    clientId: optional(text("OAuth: the client's id.")),
    clientSecret: optional(text("OAuth: the client's secret.")),
    scope: optional(text('OAuth: the scopes, with spaces between.')),
    audience: optional(text('OAuth: the API that the token is for.')),
    clientAuth: optional(choice(['BODY', 'BASIC'], 'OAuth: how the id and secret are sent. Default: BODY.')),
  },
  { description: 'Credentials for the request.', atMostOneOf: ['name', 'header'] },
);
export type Auth = Static<typeof Auth>;

const KEYS: Record<Auth['type'], { required: (keyof Auth)[]; others: (keyof Auth)[] }> = {
  BEARER: { required: ['token'], others: [] },
  BASIC: { required: ['username'], others: ['password'] },
  API_KEY: { required: ['value'], others: ['key', 'name', 'header', 'in'] },
  OAUTH2_CLIENT_CREDENTIALS: {
    required: ['tokenUrl', 'clientId', 'clientSecret'],
    others: ['scope', 'audience', 'clientAuth'],
  },
};

/** The keys that its type needs and lacks, or has no use for. */
export function* authDiagnostics(auth: Auth): Generator<{ key: string; message: string; fix: string }> {
  if (!Object.hasOwn(KEYS, auth.type)) return;
  const { required, others } = KEYS[auth.type];
  const known: string[] = [...required, ...others];
  for (const key of required) {
    if ((auth[key] ?? (key === 'value' ? auth.key : undefined)) === undefined)
      yield { key: 'type', message: `${auth.type} needs ${key}`, fix: `add ${key}` };
  }
  for (const key of Object.keys(auth)) {
    if (key !== 'type' && !known.includes(key))
      yield { key, message: `${auth.type} takes no ${key}`, fix: `use: ${known.join(', ')}` };
  }
}

/** Sends a request with its credentials. */
export async function send(
  request: HttpRequest,
  auth: Auth | undefined,
  options: HttpOptions,
): Promise<HttpResponse> {
  const withHeader = (name: string, value: string): Promise<HttpResponse> =>
    exchange({ ...request, headers: { ...request.headers, [name.toLowerCase()]: value } }, options);
  if (!auth) return exchange(request, options);
  if (auth.type === 'BEARER') return withHeader('authorization', `Bearer ${auth.token}`);
  if (auth.type === 'BASIC') return withHeader('authorization', basic(auth.username, auth.password));
  if (auth.type === 'API_KEY') {
    const value = auth.value ?? auth.key ?? '';
    const name = auth.name ?? auth.header ?? (auth.value && auth.key);
    return auth.in === 'QUERY'
      ? exchange({ ...request, query: { [name ?? 'api_key']: value.trim() } }, options)
      : withHeader(name ?? 'x-api-key', value);
  }
  const token = (refused?: string): Promise<string> => {
    const pending = accessToken(clientOf(auth), options.timeoutMs, refused);
    return options.signal ? untilAborted(pending, options.signal) : pending;
  };
  const first = await token();
  const response = await withHeader('authorization', `Bearer ${first}`);
  // After a redirect, the first request may already have taken effect.
  if (response.status !== 401 || response.redirected) return response;
  return withHeader('authorization', `Bearer ${await token(first)}`);
}

function basic(username = '', password = ''): string {
  const encoded = Buffer.from(`${username}:${password}`).toString('base64');
  registerSecret(encoded);
  return `Basic ${encoded}`;
}

function clientOf({
  tokenUrl = '',
  clientId = '',
  clientSecret = '',
  scope,
  audience,
  clientAuth,
}: Auth): OAuthClient {
  const form = { ...(scope && { scope }), ...(audience && { audience }) };
  if (clientAuth !== 'BASIC')
    return { tokenUrl, form: { ...form, client_id: clientId, client_secret: clientSecret }, headers: {} };
  // RFC 6749, section 2.3.1: both are form-encoded first.
  const authorization = basic(encodeURIComponent(clientId), encodeURIComponent(clientSecret));
  return { tokenUrl, form, headers: { authorization } };
}
