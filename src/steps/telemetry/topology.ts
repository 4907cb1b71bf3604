import { StepFailure } from '../../core/errors.ts';
import { resolveFrom } from '../../core/files.ts';
import { choice, fields, flag, integer, list, optional, text } from '../../core/schema/fields.ts';
import { code, count, nearest } from '../../core/wording.ts';
import { readSpansFile } from '../../drivers/telemetry/file.ts';
import { cutOffAgent, type DelegationGraph, graphOf, pathTo } from '../../drivers/telemetry/graph.ts';
import type { Span } from '../../drivers/telemetry/span.ts';
import { unseenCalls } from '../../drivers/telemetry/topology.ts';
import { defineStep } from '../define.ts';
import { HOW_TO_JOIN, TOPOLOGY, withTree } from './shared.ts';
import { isSlipFor } from './slips.ts';

const NO_LIVE_SPANS =
  'the agent sent no spans: switch on its OpenTelemetry instrumentation, export over OTLP/HTTP to `OTEL_EXPORTER_OTLP_ENDPOINT`, and flush before it answers';
const HOW_TO_NAME =
  'set `gen_ai.agent.name` (AI SDK: `functionId`; LangChain: `name`, with the OpenInference instrumentation), or list the spans that are agents in `agentNames`';

export const assertTopology = defineStep({
  name: TOPOLOGY,
  summary: "Reads who delegated to whom from the agents' spans, and checks depth and cycles.",
  phase: 'assert',
  fields: fields(
    {
      source: optional(choice(['LIVE', 'FILE'], 'LIVE takes the spans that the agent sends in this trial.')),
      spansFile: optional(text('A file of OTLP JSON, JSON lines or protobuf.')),
      maxDepth: optional(integer('The most hops in a chain of delegations.')),
      allowCycles: optional(flag('Lets a chain come back to an agent that is already in it.')),
      agentNames: optional(
        list(text("A span's name."), 'Spans to take as agents, beside those marked as such.'),
      ),
    },
    { atLeastOneOf: ['source', 'spansFile'] },
  ),
  needs: ({ spansFile }) => (spansFile === undefined ? ['turn', 'spans'] : []),
  check({ source, spansFile }, load) {
    if (source === 'LIVE' && spansFile !== undefined)
      load.problem('source: LIVE reads no spansFile', ['spansFile'], 'remove one of them');
    if (source === 'FILE' && spansFile === undefined) load.problem('missing key spansFile', ['source']);
  },
  async run({ spansFile, maxDepth, allowCycles, ...step }, trial, site) {
    const agentNames = (step.agentNames ?? []).map((name) => name.normalize());
    trial.topology.graph = null;
    const spans = await (spansFile ? readSpansFile(resolveFrom(site.folder, spansFile)) : trial.liveSpans());
    if (spans.length === 0)
      throw new StepFailure(
        spansFile ? `${code(spansFile)} holds no spans: export OTLP traces to it` : NO_LIVE_SPANS,
      );
    const graph = graphOf(spans, agentNames);
    if (!spansFile) for (const tool of graph.workingTools) trial.topology.liveTools.add(tool);
    requireNames(graph, spans, agentNames);
    for (const name of agentNames) trial.topology.named.add(name);
    trial.topology.graph = graph;
    trial.topology.live = spansFile
      ? undefined
      : { messages: trial.conversation.messages.length, unseenCalls: unseenCalls(graph, trial.tools.calls) };

    const cutOff = cutOffAgent(graph)?.map(({ name }) => code(name, 60));
    if (cutOff)
      site.fail(
        `${cutOff[0]} ran while ${cutOff[1]} did, but no span joins them, so hops may be missing: ${HOW_TO_JOIN}`,
        withTree(graph, { like: 'cut off' }),
      );
    const deepest = graph.invocations.reduce((a, b) => (b.depth > a.depth ? b : a));
    if (maxDepth !== undefined && deepest.depth > maxDepth)
      site.fail(
        `delegation went ${count(deepest.depth, 'hop')} deep, over maxDepth (${maxDepth}): ${chain(pathTo(deepest))}`,
        withTree(graph, { at: ['maxDepth'], like: 'maxDepth' }),
      );
    const [cycle] = graph.returns;
    if (cycle && !allowCycles)
      site.fail(`delegation went in a cycle: ${chain(pathTo(...cycle))}`, withTree(graph, { like: 'cycle' }));
  },
});

/** An agent that is not seen would hide its hops, unless the case has said which spans are agents. */
function requireNames({ agents, unnamed }: DelegationGraph, spans: Span[], agentNames: string[]): void {
  if (agents.size === 0) throw new StepFailure(`no span names an agent: ${HOW_TO_NAME}`);
  const others = [...new Set(spans.map(({ name }) => name))].filter((title) => !agentNames.includes(title));
  for (const name of agentNames.filter((each) => !agents.has(each))) {
    const meant = nearest(name, unnamed) ?? others.find((title) => isSlipFor(name, title));
    if (meant)
      throw new StepFailure(`no span is named ${code(name)} (agentNames); did you mean ${code(meant, 60)}?`);
  }
  if (unnamed.length === 0 || agentNames.some((name) => agents.has(name))) return;
  const titles = unnamed.slice(0, 5).map((title) => code(title, 60));
  throw new StepFailure(
    `a span acts as an agent but is not named as one (${titles.join(', ')}): ${HOW_TO_NAME}`,
  );
}

function chain(names: string[]): string {
  const ends = (part: string[]): string => part.map((name) => code(name, 60)).join(' → ');
  return names.length > 7 ? `${ends(names.slice(0, 3))} → … → ${ends(names.slice(-3))}` : ends(names);
}
