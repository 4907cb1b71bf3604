import { type FailureDetail, StepFailure } from '../../core/errors.ts';
import { send } from '../../core/http/auth.ts';
import type { HttpRequest, HttpResponse } from '../../core/http/exchange.ts';
import { logAuth, logCapture, logFailure, logged, logResponse, requestLog } from '../../core/http/log.ts';
import { checkRequest, renderRequest, requestFields } from '../../core/http/request.ts';
import { isRelative } from '../../core/http/url.ts';
import { type Json, mapLongIntegers, parseJson } from '../../core/json.ts';
import { OutputMatcher } from '../../core/match/output.ts';
import { fields, integer, list, mapOf, optional, type Static, text } from '../../core/schema/fields.ts';
import { formatPath, readPath } from '../../core/template/path.ts';
import type { Scope } from '../../core/template/scope.ts';
import { clip, code, listOf, show } from '../../core/wording.ts';
import type { StepSite } from '../context.ts';
import { defineStep } from '../define.ts';
import { bodyMismatch, endsAtSignIn } from './body.ts';
import { checkCaptureNames } from './capture.ts';

const EVIDENCE_CHARACTERS = 1500;
const HEADER = /^\s*header\s*:\s*([\w-]+)\s*$/i;

const Fields = fields({
  ...requestFields,
  expectStatus: optional(list(integer('A status.', 100, 599), 'The statuses that pass. Default: any 2xx.')),
  matchers: optional(list(OutputMatcher, "What must hold of the response's body.")),
  capture: optional(
    mapOf(
      text('A path in the JSON body, `$` for the whole body, or `HEADER:<name>`.', { holds: 'path' }),
      'Variables to set from the response.',
    ),
  ),
});

export const apiRequest = defineStep({
  name: 'API_REQUEST',
  summary: 'Sends an HTTP request, checks the response, and keeps values from it.',
  phase: 'act',
  fields: Fields,
  needs: ({ url }) => (isRelative(url) ? ['baseUrl'] : []),
  asserts: ({ expectStatus, matchers }) => expectStatus !== undefined || matchers !== undefined,
  check(step, load) {
    checkRequest(step, load.problem);
    if (step.method === 'HEAD' && step.matchers)
      load.problem('a HEAD request gets no body for matchers to check', ['matchers'], 'use GET');
    checkCaptureNames(step.capture, ['capture'], load);
  },
  async run(step, { scope, settings, signal, tools, browser }, site) {
    const request = renderRequest(step, scope, { baseUrl: settings.baseUrl });
    const entry = logged(request, site.position());
    requestLog(browser).push(entry);
    logAuth(entry, step.auth);
    try {
      const timeoutMs = step.timeoutMs ?? settings.stepTimeoutMs;
      const response = await send(request, step.auth, { timeoutMs, signal, writes: tools.realWrites });
      logResponse(entry, response);
      await examine(step, request, response, scope, (message, detail) => {
        logFailure(entry, message);
        site.fail(message, detail);
      });
      for (const name of Object.keys(step.capture ?? {})) logCapture(entry, name, scope.get(name));
    } catch (error) {
      logFailure(entry, error);
      throw error;
    }
  },
});

/** Throws where later steps would build on something that is not there. Any other failure is a check's. */
async function examine(
  { expectStatus, matchers = [], capture = {} }: Static<typeof Fields>,
  { method, url }: HttpRequest,
  response: HttpResponse,
  scope: Scope,
  fail: StepSite['fail'],
): Promise<void> {
  const { status, text: body } = response;
  const subject = code(`${method} ${url.pathname}`);
  const evidence = clip(`${method} ${url.href}\nHTTP ${status}\n${body}`.trimEnd(), EVIDENCE_CHARACTERS);
  if (!(expectStatus?.includes(status) ?? (status >= 200 && status < 300))) {
    const wanted = expectStatus ? listOf(expectStatus.map(String), 'or') : '2xx';
    const message = `${subject} answered HTTP ${status}, expected ${wanted}`;
    const detail: FailureDetail = { at: ['expectStatus'], like: `status ${status}`, evidence };
    const onlyLooks = ['GET', 'HEAD', 'OPTIONS'].includes(method) && Object.keys(capture).length === 0;
    if (onlyLooks) return fail(message, detail);
    throw new StepFailure(message, detail);
  }
  const json = parseJson(body);
  if (endsAtSignIn(matchers, response))
    fail(`${subject} was sent on to a sign-in page; if that is meant, add a matcher for what it shows`, {
      at: ['matchers'],
      like: 'sign-in',
      evidence,
    });
  for (const [i, matcher] of matchers.entries()) {
    const target = { label: `the response to ${subject}`, value: body };
    const why = await bodyMismatch(matcher, target, response, scope);
    if (why) fail(why, { at: ['matchers', i], like: `matcher ${i}`, evidence });
  }
  const captured = Object.entries(capture).map(([name, source]): [string, Json] => {
    const header = HEADER.exec(source)?.[1];
    const path = header ? [] : scope.path(source);
    const value = header
      ? (response.headers.get(header) ?? undefined)
      : readPath(json === undefined ? body : json, path);
    if (value !== undefined) return [name, mapLongIntegers(value, String)];
    const lack = header ? `the header ${code(header)}` : `${code(formatPath(path))}: ${show(json ?? body)}`;
    throw new StepFailure(
      `${code(name)} cannot be captured, since the response to ${subject} lacks ${lack}`,
      {
        at: ['capture', name],
        like: `capture ${name}`,
        evidence,
      },
    );
  });
  for (const [name, value] of captured) scope.set(name, value);
}
