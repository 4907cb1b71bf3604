import { StepFailure } from '../../core/errors.ts';
import { send } from '../../core/http/auth.ts';
import type { HttpResponse } from '../../core/http/exchange.ts';
import { logAuth, logCapture, logFailure, logged, logResponse } from '../../core/http/log.ts';
import { checkRequest, renderRequest, requestFields } from '../../core/http/request.ts';
import { isRelative } from '../../core/http/url.ts';
import { type Json, mapLongIntegers, parseJson } from '../../core/json.ts';
import { OutputMatcher } from '../../core/match/output.ts';
import {
  choice,
  fields,
  integer,
  list,
  mapOf,
  optional,
  type Static,
  text,
} from '../../core/schema/fields.ts';
import { registerTrialSecret } from '../../core/secrets/secrets.ts';
import { formatPath, readPath } from '../../core/template/path.ts';
import type { Scope } from '../../core/template/scope.ts';
import { clip, code, listOf, show } from '../../core/wording.ts';
import type { Observed } from '../../transcript/events.ts';
import type { TrialContext } from '../context.ts';
import { defineStep } from '../define.ts';
import { bodyMismatch, endsAtSignIn, isTurnedAway } from './body.ts';
import { checkCaptureNames } from './capture.ts';
import { checkMultipart, Multipart, withMultipart } from './multipart.ts';
import { readUntil, retryField } from './retry.ts';

const EVIDENCE_CHARACTERS = 1500;
const AT_SIGN_IN = 'was sent on to a sign-in page; if that is meant, add a matcher for what it shows';
const HEADER = /^\s*header\s*:\s*([\w-]+)\s*$/i;

const Fields = fields(
  {
    ...requestFields,
    multipart: optional(Multipart),
    cookies: optional(
      choice(['browser'], "Sends the browser's cookies, and gives it those that the response sets."),
    ),
    ...retryField,
    expectStatus: optional(list(integer('A status.', 100, 599), 'The statuses that pass. Default: any 2xx.')),
    matchers: optional(list(OutputMatcher, "What must hold of the response's body.")),
    capture: optional(
      mapOf(
        text('A path in the JSON body, `$` for the whole body, or `HEADER:<name>`.', { holds: 'path' }),
        'Variables to set from the response.',
      ),
    ),
  },
  { atMostOneOf: ['body', 'multipart'] },
);
type Fields = Static<typeof Fields>;

function methodOf({ method, body, multipart }: Fields): NonNullable<Fields['method']> {
  return method ?? (body === undefined && !multipart ? 'GET' : 'POST');
}

function writes(step: Fields): boolean {
  return !['GET', 'HEAD'].includes(methodOf(step));
}

export const apiRequest = defineStep({
  name: 'API_REQUEST',
  summary: 'Sends an HTTP request, checks the response, and keeps values from it.',
  phase: 'act',
  decidesRecovery: true,
  writes,
  fields: Fields,
  needs: ({ url, cookies }) => [
    ...(isRelative(url) ? ['baseUrl' as const] : []),
    ...(cookies ? ['browser' as const] : []),
  ],
  asserts: ({ expectStatus, matchers }) => expectStatus !== undefined || matchers !== undefined,
  validate(step, load) {
    checkRequest(step, load.problem);
    if (step.method === 'HEAD' && step.matchers)
      load.problem('a HEAD request gets no body for matchers to check', ['matchers'], 'use GET');
    if (step.retryForMs && writes(step))
      load.problem(
        'retryForMs would repeat a request that may write',
        ['retryForMs'],
        'put it on a GET that reads the result',
      );
    if (step.multipart && !writes(step))
      load.problem(`${step.method} takes no body`, ['multipart'], 'remove it, or change the method');
    checkMultipart(step.multipart ?? {}, load);
    checkCaptureNames(step.capture, ['capture'], load);
  },
  // With retryForMs, the matchers decide which response is kept.
  actsOn: ({ matchers, ...rest }) => (rest.retryForMs ? { ...rest, matchers } : rest),
  async act(step, trial, site) {
    const { browser, scope, settings, signal, tools, requests, transcript } = trial;
    const plain = renderRequest({ ...step, method: methodOf(step) }, scope, { baseUrl: settings.baseUrl });
    const request = step.multipart ? await withMultipart(plain, step.multipart, site.folder) : plain;
    const entry = logged(request, site.position());
    requests.push(entry);
    logAuth(entry, step.auth);
    try {
      const timeoutMs = step.timeoutMs ?? settings.stepTimeoutMs;
      const jar =
        step.cookies &&
        (await browser.jar({ timeoutMs, signal }, (values) => entry.credentials.push(...values)));
      const read = async (): Promise<Reading> => {
        const response = await send(request, step.auth, { timeoutMs, signal, jar, writes: tools.realWrites });
        logResponse(entry, response);
        const { status, redirected, headers, text: body } = response;
        const contentType = headers.get('content-type') ?? '';
        return {
          headers,
          data: { method: request.method, url: request.url.href, status, contentType, redirected, body },
        };
      };
      const { data, headers } = await readUntil(step.retryForMs, signal, read, (reading) =>
        holds(step, reading, trial),
      );
      const wrong = wrongStatus(step, data);
      if (wrong) return site.fail(wrong.message, wrong.detail);
      if (writes(step) && !step.matchers && !step.capture && isTurnedAway(data))
        throw new StepFailure(`${describe(data).subject} ${AT_SIGN_IN}`, { like: 'sign-in' });
      // A body that nothing checks is not worth the risk of storing it.
      transcript.add('response', { data, private: !step.matchers });
      for (const [name, value] of capturesOf(step.capture ?? {}, data, headers, scope)) {
        logCapture(entry, name, value);
        if (typeof value === 'string' && entry.credentials.includes(value)) registerTrialSecret(value, name);
        scope.set(name, value);
      }
    } catch (error) {
      logFailure(entry, error);
      throw error;
    }
  },
  async *check({ matchers }, trial) {
    const response = matchers && trial.observed('response');
    if (!response) return;
    const { subject, evidence } = describe(response);
    if (endsAtSignIn(matchers, response)) {
      yield { message: `${subject} ${AT_SIGN_IN}`, at: ['matchers'], like: 'sign-in', evidence };
    }
    const target = { label: `the response to ${subject}`, value: response.body };
    for (const [i, matcher] of matchers.entries()) {
      const message = await bodyMismatch(matcher, target, response, trial.scope);
      if (message) yield { message, at: ['matchers', i], like: `matcher ${i}`, evidence };
    }
  },
});

interface Reading {
  data: Observed<'response'>;
  headers: HttpResponse['headers'];
}

async function holds(step: Fields, { data, headers }: Reading, { scope }: TrialContext): Promise<boolean> {
  try {
    if (wrongStatus(step, data)) return false;
    capturesOf(step.capture ?? {}, data, headers, scope);
  } catch (error) {
    if (error instanceof StepFailure) return false;
    throw error;
  }
  for (const matcher of step.matchers ?? [])
    if (await bodyMismatch(matcher, { label: 'the response', value: data.body }, data, scope)) return false;
  return true;
}

function describe({ method, url, status, body }: Observed<'response'>) {
  return {
    subject: code(`${method} ${new URL(url).pathname}`),
    evidence: clip(`${method} ${url}\nHTTP ${status}\n${body}`.trimEnd(), EVIDENCE_CHARACTERS),
  };
}

/** Throws if later steps depend on this request. Otherwise it returns the failure, and the trial goes on. */
function wrongStatus(
  { expectStatus, capture = {} }: Fields,
  response: Observed<'response'>,
): StepFailure | undefined {
  const { method, status } = response;
  if (expectStatus?.includes(status) ?? (status >= 200 && status < 300)) return undefined;
  const { subject, evidence } = describe(response);
  const wanted = expectStatus ? listOf(expectStatus.map(String), 'or') : '2xx';
  const message = `${subject} answered HTTP ${status}, expected ${wanted}`;
  const failure = new StepFailure(message, { at: ['expectStatus'], like: `status ${status}`, evidence });
  if (['GET', 'HEAD', 'OPTIONS'].includes(method) && Object.keys(capture).length === 0) return failure;
  throw failure;
}

function capturesOf(
  capture: Record<string, string>,
  response: Observed<'response'>,
  headers: HttpResponse['headers'],
  scope: Scope,
): [string, Json][] {
  const { body } = response;
  const json = parseJson(body);
  return Object.entries(capture).map(([name, source]): [string, Json] => {
    const header = HEADER.exec(source)?.[1];
    const path = header ? [] : scope.path(source);
    const value = header
      ? (headers.get(header) ?? undefined)
      : readPath(json === undefined ? body : json, path);
    if (value !== undefined) return [name, mapLongIntegers(value, String)];
    const { subject, evidence } = describe(response);
    const lack = header ? `the header ${code(header)}` : `${code(formatPath(path))}: ${show(json ?? body)}`;
    const message = `${code(name)} cannot be captured, since the response to ${subject} lacks ${lack}`;
    throw new StepFailure(message, { at: ['capture', name], like: `capture ${name}`, evidence });
  });
}
