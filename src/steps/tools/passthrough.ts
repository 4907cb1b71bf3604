import { checkRequest, requestFields } from '../../core/http/request.ts';
import { isRelative } from '../../core/http/url.ts';
import { fields, text } from '../../core/schema/fields.ts';
import { code } from '../../core/wording.ts';
import { passthrough } from '../../drivers/gateway/passthrough.ts';
import { defineStep } from '../define.ts';

const ARGS_IN_HOST = /^\s*(https?:\/\/[^/?#]*)?\{\{ *args\b/i;

export const passthroughTool = defineStep({
  name: 'PASSTHROUGH_TOOL',
  summary: "Sends a tool's calls to a real endpoint from here on, where no mock matches.",
  phase: 'act',
  servesTool: 'real',
  converses: true,
  fields: fields({ tool: text('The tool to send on.', { holds: 'tool' }), ...requestFields }),
  needs: ({ url }) => (isRelative(url) ? ['baseUrl'] : []),
  validate(step, load) {
    checkRequest(step, load.problem);
    if (ARGS_IN_HOST.test(step.url))
      load.problem(
        "an agent's arguments cannot choose the host",
        ['url'],
        'use args in the path or the query',
      );
  },
  act(step, { scope, settings, tools }, site) {
    const route = passthrough(step, {
      scope: scope.inThisRound(),
      baseUrl: settings.baseUrl,
      timeoutMs: step.timeoutMs ?? settings.stepTimeoutMs,
      writes: tools.realWrites,
      onBadArguments: ({ message }) => site.fail(`the call to ${code(step.tool)} was not sent: ${message}`),
      onCaseError: ({ message, detail }) =>
        site.mistake(`the route of ${code(step.tool)} failed: ${message}`, detail),
    });
    tools.addRoute(step.tool, route);
  },
});
