import { StepFailure } from '../../core/errors.ts';
import { fields, integer, milliseconds, optional, text } from '../../core/schema/fields.ts';
import { code, count } from '../../core/wording.ts';
import { unseenCalls } from '../../drivers/telemetry/gateway-calls.ts';
import type { DelegationGraph } from '../../drivers/telemetry/graph.ts';
import { type AgentTotals, knownTokens, type SpanCall } from '../../drivers/telemetry/model.ts';
import { defineStep } from '../define.ts';
import { currentGraph, HOW_TO_JOIN, requireTopology, spellingHint, withTree } from './shared.ts';

const LIMITS = ['maxTokens', 'maxDurationMs', 'maxToolCalls'] as const;
const NO_TOOL_SPANS =
  'tools were called, but no span shows them; instrument them, so that each call has an `execute_tool` span';

export const expectBudget = defineStep({
  name: 'EXPECT_AGENT_BUDGET',
  summary: 'An agent, with all that it delegated, kept within its tokens, time and tool calls.',
  phase: 'assert',
  fields: fields(
    {
      agent: text("The agent's name."),
      maxTokens: optional(integer('Input and output tokens together.')),
      maxDurationMs: optional(milliseconds('Time on the clock.')),
      maxToolCalls: optional(integer('Tools that delegate count too.')),
    },
    { atLeastOneOf: LIMITS },
  ),
  validate: (_, load) => requireTopology(load),
  *check(step, trial) {
    const graph = currentGraph(trial, true);
    if (!graph) return;
    const name = step.agent.normalize();
    const agent = code(name);
    const totals = graph.agents.get(name);
    if (!totals)
      throw new StepFailure(
        `no span shows ${agent} running${spellingHint(name, graph.agents)}`,
        withTree(graph),
      );
    const { tokens, durationMs, toolCalls } = totals;
    const during = whileRunning(name, graph);
    const unownedTokens = graph.unowned.models.filter(during).map((call) => call.tokens ?? Infinity);
    const unownedTools = graph.unowned.tools.filter(during).map(() => 1);
    const unseen = trial.events('spans').at(-1)?.data?.live ? unseenCalls(graph, trial.events('call')) : 0;
    const { maxToolCalls = Infinity } = step;
    const lacksToolSpans =
      graph.tools.length === 0
        ? unseen > 0 || graph.toolRequests.filter(during).length > maxToolCalls
        : toolCalls + unseen > maxToolCalls;
    const measures = {
      maxTokens: [
        tokens,
        `spent ${count(tokens, 'token')}`,
        whyNoTokens(totals) ?? whyCutOff(tokens, unownedTokens, step.maxTokens),
      ],
      maxDurationMs: [durationMs, `took ${count(durationMs, 'ms', 'ms')}`, whyNoTime(name, graph)],
      maxToolCalls: [
        toolCalls,
        `made ${count(toolCalls, 'tool call')}`,
        lacksToolSpans ? NO_TOOL_SPANS : whyCutOff(toolCalls, unownedTools, step.maxToolCalls),
      ],
    } as const;
    for (const key of LIMITS) {
      const [limit, [figure, words, doubt]] = [step[key], measures[key]];
      if (limit === undefined || (figure <= limit && !doubt)) continue;
      const isOver = figure > limit;
      const message = isOver
        ? `${agent} ${words}, over ${key} (${limit})`
        : `${key} cannot be checked for ${agent}: ${doubt}`;
      yield { message, ...withTree(graph, { at: [key], like: `${key} ${isOver}` }) };
    }
  },
});

function whyNoTokens(totals: AgentTotals): string | undefined {
  if (knownTokens(totals) !== null) return undefined;
  if (totals.uncounted === 0 && totals.tokens > 0)
    return `no usage shows for ${count(totals.silent, 'agent run')} within it; instrument the model client, or set \`gen_ai.usage.input_tokens\` to 0 on an agent that calls none`;
  return totals.uncounted === 0
    ? 'no model call under it reports usage; instrument the model client, so that its spans carry `gen_ai.usage.*`'
    : `usage is missing on ${totals.uncounted} of ${count(totals.modelCalls, 'model call')}; switch on usage reporting (for streams, \`include_usage\`)`;
}

function whyNoTime(agent: string, { invocations }: DelegationGraph): string | undefined {
  const isTimed = invocations.every(
    ({ name, span }) => name !== agent || (span.startMs > 0 && span.endMs >= span.startMs),
  );
  return isTimed ? undefined : 'its span lacks a start or an end time; end spans before they are exported';
}

function whileRunning(agent: string, { invocations }: DelegationGraph): (call: SpanCall) => boolean {
  const runs = invocations.filter(({ name }) => name === agent);
  const start = runs.reduce((first, { span }) => Math.min(first, span.startMs), Infinity);
  const end = runs.reduce((last, { span }) => Math.max(last, span.endMs), 0);
  return ({ span }) => span.startMs >= start && span.startMs <= end;
}

/** Calls with no agent above them may be this agent's, so the budget must hold with them too. */
function whyCutOff(figure: number, unowned: number[], limit = Infinity): string | undefined {
  return unowned.reduce((sum, more) => sum + more, figure) <= limit
    ? undefined
    : `the spans of ${count(unowned.length, 'call')} made while it ran have no agent above them; ${HOW_TO_JOIN}`;
}
