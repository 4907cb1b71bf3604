import { StepFailure } from '../../core/errors.ts';
import { resolveFrom } from '../../core/files.ts';
import { choice, fields, flag, integer, list, optional, text } from '../../core/schema/fields.ts';
import { code, count } from '../../core/wording.ts';
import { readSpansFile } from '../../drivers/telemetry/file.ts';
import { bypassingTools } from '../../drivers/telemetry/gateway-calls.ts';
import { cutOffAgent, pathTo } from '../../drivers/telemetry/graph.ts';
import type { Span } from '../../transcript/events.ts';
import { defineStep } from '../define.ts';
import { HOW_TO_JOIN, readGraph, TOPOLOGY, withTree } from './shared.ts';
import { summarise } from './summary.ts';

const NO_LIVE_SPANS =
  'the agent sent no spans: switch on its OpenTelemetry instrumentation, export over OTLP/HTTP to `OTEL_EXPORTER_OTLP_ENDPOINT`, and flush before it answers';
/** More are not stored, whatever their size. */
const MAX_STORED_SPANS = 2000;
const MAX_WARNINGS = 10;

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
  validate({ source, spansFile }, load) {
    if (source === 'LIVE' && spansFile !== undefined)
      load.problem('source: LIVE reads no spansFile', ['spansFile'], 'remove one of them');
    if (source === 'FILE' && spansFile === undefined) load.problem('missing key spansFile', ['source']);
  },
  actsOn: ({ spansFile, agentNames }) => ({ spansFile, agentNames }),
  async act({ spansFile, agentNames = [] }, trial, site) {
    // Recorded first, so that later steps do not read an earlier graph where this one fails.
    const data = {
      spans: [] as Span[],
      live: !spansFile,
      agentNames: agentNames.map((name) => name.normalize()),
    };
    const event = trial.transcript.add('spans', { data });
    data.spans = await (spansFile ? readSpansFile(resolveFrom(site.folder, spansFile)) : trial.liveSpans());
    event.private = data.spans.length > MAX_STORED_SPANS;
    if (data.spans.length === 0)
      throw new StepFailure(
        spansFile ? `${code(spansFile)} holds no spans: export OTLP traces to it` : NO_LIVE_SPANS,
      );
  },
  *check({ maxDepth, allowCycles }, trial) {
    const observed = trial.observed('spans');
    if (!observed?.spans.length) return;
    const { graph, unnamed } = readGraph(observed);
    if (unnamed) return yield { message: unnamed };
    const cutOff = cutOffAgent(graph)?.map(({ name }) => code(name, 60));
    if (cutOff) {
      const message = `${cutOff[0]} ran while ${cutOff[1]} did, but no span joins them, so hops may be missing: ${HOW_TO_JOIN}`;
      yield { message, ...withTree(graph, { like: 'cut off' }) };
    }
    const deepest = graph.invocations.reduce((a, b) => (b.depth > a.depth ? b : a));
    if (maxDepth !== undefined && deepest.depth > maxDepth) {
      const message = `delegation went ${count(deepest.depth, 'hop')} deep, over maxDepth (${maxDepth}): ${chain(pathTo(deepest))}`;
      yield { message, ...withTree(graph, { at: ['maxDepth'], like: 'maxDepth' }) };
    }
    const [cycle] = graph.returns;
    if (cycle && !allowCycles)
      yield {
        message: `delegation went in a cycle: ${chain(pathTo(...cycle))}`,
        ...withTree(graph, { like: 'cycle' }),
      };
  },
  report(_, trial) {
    const observed = trial.observed('spans');
    if (!observed?.spans.length) return {};
    const { graph, unnamed } = readGraph(observed);
    const warnings = (observed.live ? bypassingTools(graph, trial.events('call')) : [])
      .slice(0, MAX_WARNINGS)
      .map((name) => `The tool ${code(name)} ran without reaching passk, so it may have had real effects.`);
    return { delegation: unnamed ? undefined : summarise(graph), warnings };
  },
});

function chain(names: string[]): string {
  const ends = (part: string[]): string => part.map((name) => code(name, 60)).join(' → ');
  return names.length > 7 ? `${ends(names.slice(0, 3))} → … → ${ends(names.slice(-3))}` : ends(names);
}
