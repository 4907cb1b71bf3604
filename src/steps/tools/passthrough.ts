import type { StepFailure } from '../../core/errors.ts';
import { checkRequest, requestFields } from '../../core/http/request.ts';
import { isRelative } from '../../core/http/url.ts';
import { fields, optional, text } from '../../core/schema/fields.ts';
import { code } from '../../core/wording.ts';
import { ownFunction, passthrough } from '../../drivers/gateway/passthrough.ts';
import { defineStep } from '../define.ts';

const ARGS_IN_HOST = /^\s*(https?:\/\/[^/?#]*)?\{\{ *args\b/i;
const TOOL_IN_HOST = /^\s*(https?:\/\/[^/?#]*)?\{\{ *tool *[|}]/i;

export const passthroughTool = defineStep({
  name: 'PASSTHROUGH_TOOL',
  summary:
    "Runs a tool for real from here on, where no mock matches: the agent's own function, or an endpoint.",
  phase: 'act',
  servesTool: 'real',
  converses: true,
  fields: fields({
    tool: text('The tool to run, or `*` for every tool that has nothing more specific.', { holds: 'tool' }),
    ...requestFields,
    url: optional(
      text("The URL, which may be relative to baseUrl. Without it, the agent's own function runs.", {
        deferred: true,
      }),
    ),
  }),
  needs: ({ url }) => (url !== undefined && isRelative(url) ? ['baseUrl'] : []),
  writes: ({ url, body, method = body === undefined ? 'GET' : 'POST' }) =>
    url !== undefined && !['GET', 'HEAD', 'OPTIONS'].includes(method),
  validate({ url, ...step }, load) {
    if (url === undefined) {
      for (const key of Object.keys(requestFields).filter((name) => name in step))
        load.problem(`${key} needs a url`, [key], "add url, or remove it to run the agent's own function");
      return;
    }
    checkRequest({ ...step, url }, load.problem);
    if (ARGS_IN_HOST.test(url) || (step.tool === '*' && TOOL_IN_HOST.test(url)))
      load.problem(
        "an agent's arguments cannot choose the host",
        ['url'],
        'use args in the path or the query',
      );
  },
  act({ url, ...step }, { scope, settings, tools }, site) {
    const onCaseError = ({ message, detail }: StepFailure): void =>
      site.mistake(`the route of ${code(step.tool)} failed: ${message}`, detail);
    if (url === undefined)
      return tools.addRoute(step.tool, ownFunction({ onCaseError, writes: tools.realWrites }));
    const route = passthrough(
      { ...step, url },
      {
        scope: scope.inThisRound(),
        baseUrl: settings.baseUrl,
        timeoutMs: step.timeoutMs ?? settings.stepTimeoutMs,
        writes: tools.realWrites,
        onBadArguments: ({ message }) => site.fail(`the call to ${code(step.tool)} was not sent: ${message}`),
        onCaseError,
      },
    );
    tools.addRoute(step.tool, route);
  },
});
