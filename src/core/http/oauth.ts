import { Unavailable } from '../errors.ts';
import { hashOf } from '../hash.ts';
import { childOf, parseJson } from '../json.ts';
import { perRun, registerSecret } from '../secrets/secrets.ts';
import { clip, code } from '../wording.ts';
import { exchange } from './exchange.ts';

const EXPIRY_MARGIN_MS = 30_000;

export interface OAuthClient {
  tokenUrl: string;
  /** The form to post, beside the grant type. */
  form: Record<string, string>;
  headers: Record<string, string>;
}

interface Grant {
  token: Promise<string>;
  /** Set once the token has come. */
  value?: string;
  expiresAt: number;
}

/** The trials of a run share a token. */
const grantsOfRun = perRun(() => new Map<string, Grant>());

/** A token that has not expired, and is not the one that a server has just `refused`. */
export function accessToken(client: OAuthClient, timeoutMs: number, refused?: string): Promise<string> {
  const grants = grantsOfRun();
  const key = hashOf(client, 64);
  const known = grants.get(key);
  if (known && Date.now() < known.expiresAt && !(refused && known.value === refused)) return known.token;
  const grant: Grant = {
    expiresAt: Infinity,
    token: fetchToken(client, timeoutMs).then(
      ({ value, lifeMs }) => {
        grant.value = value;
        grant.expiresAt = Date.now() + Math.max(lifeMs / 2, lifeMs - EXPIRY_MARGIN_MS);
        return value;
      },
      (error) => {
        grants.delete(key);
        throw error;
      },
    ),
  };
  grants.set(key, grant);
  return grant.token;
}

/** Takes no trial's signal, since other trials may be waiting for the same token. */
async function fetchToken(
  { tokenUrl, form, headers }: OAuthClient,
  timeoutMs: number,
): Promise<{ value: string; lifeMs: number }> {
  const { status, text } = await exchange(
    {
      method: 'POST',
      url: new URL(tokenUrl),
      headers: {
        accept: 'application/json',
        'content-type': 'application/x-www-form-urlencoded',
        ...headers,
      },
      body: String(new URLSearchParams({ grant_type: 'client_credentials', ...form })),
    },
    { timeoutMs, mayLeaveOrigin: false },
  );
  const answer = parseJson(text);
  const value = childOf(answer, 'access_token');
  if (status >= 300 || typeof value !== 'string' || value === '') {
    throw new Unavailable(`${code(tokenUrl)} answered HTTP ${status} with no \`access_token\``, {
      retry: status >= 500 || status === 429,
      // A success in another shape may hold a token, which nothing would mask.
      evidence: status >= 400 ? clip(text, 1000) : undefined,
    });
  }
  registerSecret(value);
  const seconds = Number(childOf(answer, 'expires_in') ?? Infinity);
  return { value, lifeMs: Number.isNaN(seconds) ? Infinity : seconds * 1000 };
}
