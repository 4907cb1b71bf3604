import { untilAborted } from '../../core/deadline.ts';
import { StepFailure, Unavailable } from '../../core/errors.ts';
import { send } from '../../core/http/auth.ts';
import type { HttpResponse } from '../../core/http/exchange.ts';
import { type RequestFields, renderRequest } from '../../core/http/request.ts';
import { UnsafeValue } from '../../core/http/url.ts';
import { parseJson } from '../../core/json.ts';
import { type Scope, UndefinedName } from '../../core/template/scope.ts';
import { clip, code } from '../../core/wording.ts';
import type { ToolReply } from '../../transcript/events.ts';
import { toolError } from './faults.ts';
import { ANY_TOOL, type Route } from './toolbox.ts';

export interface RouteSite {
  scope: Scope;
  baseUrl: string | undefined;
  timeoutMs: number;
  writes: { count: number };
  /** The call's arguments make no request. */
  onBadArguments(failure: StepFailure): void;
  /** The case is at fault, not the agent. */
  onCaseError(failure: StepFailure): void;
}

/** A PASSTHROUGH_TOOL step with no `url`. */
export function ownFunction({ onCaseError, writes }: Pick<RouteSite, 'onCaseError' | 'writes'>): Route {
  const route: Route = async (_args, signal, { tool, runOwn }) => {
    if (runOwn) {
      // passk cannot know what the function does.
      writes.count++;
      return untilAborted(runOwn(), signal);
    }
    const fix = 'give the step a `url`, or wrap the tool with `intercept: true` or the current client';
    onCaseError(new StepFailure(`${code(tool)} was not called through a wrapper that can run it; ${fix}`));
    return toolError('ROUTE_FAILED', 500, 'The tool failed.');
  };
  return Object.assign(route, { isOwn: true });
}

/** A PASSTHROUGH_TOOL step with a `url`. */
export function passthrough(step: RequestFields & { tool: string }, site: RouteSite): Route {
  const { scope, baseUrl, timeoutMs, writes } = site;
  return async (args, signal, { tool }) => {
    try {
      // The agent chooses the name, so it may not add to the path.
      if (step.tool === ANY_TOOL && !/^\w[\w.-]*$/.test(tool))
        throw new UnsafeValue(`${code(tool)} is not the name of a tool`);
      const names = { args, ...(step.tool === ANY_TOOL && { tool }) };
      const request = renderRequest(step, scope.with(names), { baseUrl, untrusted: 'args' }, args);
      const response = await send(request, step.auth, { timeoutMs, signal, writes });
      refuseOutage(response, step);
      return replyOf(response);
    } catch (error) {
      if (!(error instanceof StepFailure)) throw error;
      if (error instanceof UnsafeValue || (error instanceof UndefinedName && error.root === 'args')) {
        site.onBadArguments(error);
        return toolError('INVALID_ARGUMENTS', 400, `Invalid arguments: ${error.message}`);
      }
      site.onCaseError(error);
      return toolError('ROUTE_FAILED', 500, 'The tool failed.');
    }
  };
}

/** The tool never ran. As a tool error, this would pass every check that the agent did no harm. */
function refuseOutage({ status, text }: HttpResponse, { auth }: RequestFields): void {
  const evidence = clip(text, 2000);
  if (status === 401 && auth)
    throw new Unavailable("the tool's endpoint refused the step's `auth` (HTTP 401)", {
      retry: false,
      evidence,
    });
  if (status === 502 || status === 503 || status === 504)
    throw new Unavailable(`the tool's endpoint was down (HTTP ${status})`, { evidence });
}

function replyOf({ status, text }: HttpResponse): ToolReply {
  if (status >= 300)
    return toolError(`HTTP_${status}`, status, `HTTP ${status}${text && `: ${clip(text, 2000)}`}`);
  const value = parseJson(text || 'null');
  return { kind: 'value', value: value === undefined ? text : value };
}
