import type http from 'node:http';
import { urlToHttpOptions } from 'node:url';
import { AgentFailure, errorCode, messageOf, StepFailure, Unavailable } from '../../core/errors.ts';
import { readBody } from '../../core/http/body.ts';
import { transportOf } from '../../core/http/transport.ts';
import { type JsonObject, jsonText } from '../../core/json.ts';
import { code } from '../../core/wording.ts';
import { TRIAL_HEADER } from '../gateway/backends.ts';
import { Backoff } from './backoff.ts';
import type { AgentConfig } from './config.ts';
import { Cookies } from './http/cookies.ts';
import { quoted } from './http/evidence.ts';
import { readResponse, requestBody } from './http/formats.ts';
import { type Agent, type AgentSession, Outage, ReplyCollector, type TrialLink } from './protocol.ts';

/** These come from the wiring or a proxy, and say nothing of the agent's behaviour. */
export const NOT_REACHED = new Set([401, 403, 404, 405, 407, 429, 502, 503, 504]);
/** Under the 2 s after which gunicorn drops an idle connection, so that no turn is sent down a closing one. */
const IDLE_MS = 1000;

/** An agent behind HTTP: each turn is one POST. */
export function urlAgent(address: string, config: AgentConfig): Agent {
  const url = new URL(address);
  const transport = transportOf(url);
  const pool = new transport.Agent({ keepAlive: true, timeout: IDLE_MS });
  const { protocol, hostname, port, path, auth } = urlToHttpOptions(url);
  const backoff = new Backoff();
  const own = Object.fromEntries(
    Object.entries(config.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]),
  );
  const speaksOwnProtocol = config.reply === undefined && config.protocol !== 'openai-chat';
  const accept = speaksOwnProtocol ? 'application/x-ndjson, application/json' : '*/*';

  function connect(link: TrialLink): AgentSession {
    let session: { id: string; cookies: Cookies; remembered: JsonObject } | undefined;
    const send: AgentSession['send'] = async (turn, signal, listener) => {
      if (session?.id !== turn.sessionId)
        session = { id: turn.sessionId, cookies: new Cookies(url.href), remembered: {} };
      const { cookies, remembered } = session;
      const body = jsonText(requestBody(config, turn, remembered, link));
      const collector = new ReplyCollector(listener);
      const headers = {
        'content-type': 'application/json',
        accept,
        ...own,
        ...cookies.header(own.cookie),
        traceparent: turn.traceparent,
        [TRIAL_HEADER]: turn.toolUrl,
      };
      try {
        const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
          transport
            .request(
              { method: 'POST', protocol, hostname, port, path, auth, agent: pool, headers, signal },
              resolve,
            )
            .on('error', reject)
            .end(body);
        });
        const status = response.statusCode ?? 0;
        if (status >= 300) throw await refusal(status, response);
        if (response.headers['set-cookie']) await cookies.keep(response.headers['set-cookie']);
        return await readResponse(config, response, collector, remembered);
      } catch (error) {
        signal.throwIfAborted();
        throw explained(error, url);
      }
    };
    return { send: backoff.paced(send, link), log: () => '', release: async () => {} };
  }
  return { connect: async (link) => connect(link), close: async () => pool.destroy() };
}

function explained(error: unknown, { origin }: URL): Error {
  if (error instanceof StepFailure || error instanceof Unavailable) return error;
  return ['ECONNRESET', 'EPIPE'].includes(errorCode(error) ?? '')
    ? new AgentFailure('the agent closed the connection before it answered')
    : new Unavailable(`the agent at ${code(origin)} could not be reached: ${messageOf(error)}`);
}

async function refusal(status: number, response: http.IncomingMessage): Promise<Error> {
  const evidence = quoted(String(await readBody(response, 65_536).catch(() => '')));
  response.destroy();
  const { location } = response.headers;
  const fix = location
    ? `; passk follows no redirect, so set \`url\` to ${code(location.replace(/\?.*/, ''))}`
    : '';
  const message = `the agent's URL answered HTTP ${status}${fix}`;
  return status < 400 || NOT_REACHED.has(status)
    ? new Outage(message, { status, retryAfter: response.headers['retry-after'], evidence })
    : new AgentFailure(message, { evidence });
}
