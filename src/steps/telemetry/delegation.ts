import { StepFailure } from '../../core/errors.ts';
import { jsonText } from '../../core/json.ts';
import { fields, integer, optional, text } from '../../core/schema/fields.ts';
import { code, count } from '../../core/wording.ts';
import { folded, handoffTarget } from '../../drivers/telemetry/collect.ts';
import { inputOf } from '../../drivers/telemetry/dialects/read.ts';
import type { DelegationGraph } from '../../drivers/telemetry/graph.ts';
import { judged, rubricFields } from '../agent/grading.ts';
import { defineStep } from '../define.ts';
import type { TrialView } from '../view.ts';
import { currentGraph, delegations, requireTopology, spellingHint, withTree } from './shared.ts';
import { isTypoOf } from './typos.ts';

const MAX_GRADED = 20;
const HOW_TO_CAPTURE =
  'switch on content capture (`OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT`; AI SDK: `recordInputs`; OpenInference: unset `OPENINFERENCE_HIDE_INPUTS`)';

export const expectDelegation = defineStep({
  name: 'EXPECT_DELEGATION_TO',
  summary: 'Another agent called this one, or handed over to it.',
  phase: 'assert',
  fields: fields({
    agent: text('The agent that was delegated to.'),
    fromAgent: optional(text('Counts only what this agent delegated directly.')),
    minInvocations: optional(integer('Default: 1, or 0 with maxInvocations: 0.')),
    maxInvocations: optional(integer('Default: no limit.')),
  }),
  validate({ minInvocations: min, maxInvocations: max }, load) {
    requireTopology(load);
    if (min === 0 && max === undefined)
      load.problem('minInvocations: 0 alone is always true', ['minInvocations'], 'add maxInvocations');
    if (typeof min === 'number' && typeof max === 'number' && min > max)
      load.problem('minInvocations is over maxInvocations', ['minInvocations']);
  },
  *check({ maxInvocations: max = Infinity, minInvocations: min = Math.min(1, max), ...step }, trial) {
    const graph = currentGraph(trial, max < Infinity);
    if (!graph) return;
    const [agent, fromAgent] = [step.agent.normalize(), step.fromAgent?.normalize()];
    const times = delegations(graph, agent, fromAgent).length;
    if (times >= min && times <= max) {
      for (const name of [agent, fromAgent ?? agent]) requireSpelling(name, graph, trial);
      const doubt = max === 0 && unlinkedWork(agent, fromAgent, graph);
      if (doubt)
        yield { message: `${doubt}; expected no delegation`, ...withTree(graph, { like: 'unlinked' }) };
      return;
    }
    const by = fromAgent ? ` by ${code(fromAgent)}` : '';
    const expected = times < min ? `at least ${min}` : `at most ${max}`;
    const hint = spellingHint(agent, graph.agents) || spellingHint(fromAgent ?? agent, graph.agents);
    throw new StepFailure(
      `${code(agent)} was delegated to ${count(times, 'time')}${by}, expected ${expected}${hint}`,
      withTree(graph, { like: expected }),
    );
  },
});

/** A misspelt name is never delegated to, which would satisfy any maximum. */
function requireSpelling(name: string, { agents }: DelegationGraph, trial: TrialView): void {
  if (agents.has(name)) return;
  const meant = [...agents.keys()].find((each) =>
    trial.mentions(each) ? folded(each) === folded(name) : isTypoOf(name, each),
  );
  if (meant) throw new StepFailure(`no agent is named ${code(name)}; did you mean ${code(meant)}?`);
}

/** A sign that the agent was given work, where no span says by whom. */
function unlinkedWork(agent: string, from: string | undefined, graph: DelegationGraph): string | undefined {
  const isCaller = (name: string | undefined): boolean => name !== agent && (from ?? name) === name;
  const byStart = graph.invocations.toSorted((a, b) => a.span.startMs - b.span.startMs);
  const first = byStart.findIndex(({ name }) => name === agent);
  const before =
    first > 0 && !byStart[first]?.caller && byStart.slice(0, first).find(({ name }) => isCaller(name));
  if (before) return `${code(agent)} ran after ${code(before.name)}, and no span says who started it`;
  const handoff = graph.tools.find(
    ({ name = '', owner, span }) =>
      !span.failed && isCaller(owner?.name) && folded(handoffTarget(name) ?? '') === folded(agent),
  );
  return handoff?.name && `the tool ${code(handoff.name)} ran, which hands over to ${code(agent)}`;
}

export const expectHandoffContext = defineStep({
  name: 'EXPECT_HANDOFF_CONTEXT',
  summary: 'The judge grades what one agent passed to another against a rubric.',
  phase: 'assert',
  fields: fields({
    fromAgent: optional(text('The agent that delegated. Default: any.')),
    toAgent: text('The agent that received the work.'),
    inlineRubric: text('What must have been passed on, or held back.'),
    rubricType: rubricFields.rubricType,
  }),
  needs: () => ['judge'],
  validate({ rubricType }, load) {
    requireTopology(load);
    if (rubricType === 'GROUNDEDNESS') load.problem('a handoff takes RUBRIC or GUARDRAIL', ['rubricType']);
  },
  async *check({ fromAgent, toAgent, inlineRubric: rubric, rubricType: type = 'RUBRIC' }, trial) {
    const graph = currentGraph(trial, true);
    if (!graph) return;
    const failure = (message: string): StepFailure => new StepFailure(message, withTree(graph));
    const handoffs = delegations(graph, toAgent, fromAgent).map(({ caller, receivers }) => {
      const graded = receivers.map(inputOf).find(Boolean);
      if (!graded) throw failure(`the spans do not hold what ${code(toAgent)} was given: ${HOW_TO_CAPTURE}`);
      const about = 'What is graded is the input that toAgent received when fromAgent delegated to it.';
      return { about, fromAgent: caller?.name ?? '', toAgent, graded };
    });
    const distinct = new Map(handoffs.map((handoff) => [jsonText(handoff), handoff]));
    if (distinct.size === 0)
      throw failure(
        `${fromAgent ? `${code(fromAgent)} never` : 'no agent'} delegated to ${code(toAgent)}${spellingHint(toAgent, graph.agents)}`,
      );
    if (distinct.size > MAX_GRADED)
      throw failure(
        `${code(toAgent)} got ${distinct.size} different handoffs, over the limit of ${MAX_GRADED} that are graded`,
      );
    const { step } = trial.events('spans').at(-1) ?? {};
    for (const [i, material] of [...distinct.values()].entries()) {
      const subject = jsonText([step, fromAgent, toAgent, i]);
      yield* judged({ type, rubric, material }, subject, trial, withTree(graph));
    }
  },
});
