import { goldenCalls, maskedLike } from '../core/match/golden-calls.ts';
import { TrajectoryComparison } from '../core/match/trajectory.ts';
import { formatPath } from '../core/template/path.ts';
import { diffWorlds } from '../core/world/diff.ts';
import type { TrialRecord } from '../results/record.ts';
import { summarise } from '../steps/telemetry/summary.ts';
import { concealed } from './conceal.ts';
import type { Attempt } from './trial/attempt.ts';

/** What is kept of an attempt, with secrets and whatever its guardrails detect masked. */
export function recordOf(attempt: Attempt, attempts: number): TrialRecord {
  return concealed(unmasked(attempt, attempts), attempt.masks);
}

function unmasked(attempt: Attempt, attempts: number): TrialRecord {
  const { variant, findings, conversation, tools, fired, agent } = attempt;
  const outcome = findings.outcome(fired);
  const isScored = outcome === 'passed' || outcome === 'failed';
  return {
    variant: variant.plan.name,
    trial: attempt.trial,
    outcome,
    attempts,
    startedAt: attempt.startedAt.toISOString(),
    durationMs: attempt.clock(),
    failures: findings.failures,
    messages: conversation.messages,
    streamed: listed(conversation.streamed()),
    calls: tools.calls,
    worldDiff: diffWorlds(tools.initialWorld, tools.world).map(({ path, before, after }) => ({
      path: formatPath(path),
      before,
      after,
    })),
    recovered: fired && isScored ? recoveredOf(attempt) : undefined,
    goldenDiff: isScored ? goldenDiffOf(attempt) : undefined,
    newGolden: !attempt.golden && outcome === 'passed' ? goldenCalls(tools.calls) : undefined,
    verdicts: listed(attempt.verdicts),
    heals: listed(attempt.locators.heals),
    accessibility: listed(attempt.accessibility),
    delegation: delegationOf(attempt),
    warnings: listed([...attempt.warnings, ...attempt.topology.warnings(tools.calls)]),
    judgeUsage: attempt.judgeUsage ?? undefined,
    usage: conversation.usage ?? undefined,
    log: (outcome !== 'passed' && agent.log) || undefined,
  };
}

/** Names are masked before they are cut short. */
function delegationOf({ topology: { graph }, masks }: Attempt): TrialRecord['delegation'] {
  return graph ? summarise(graph, masks) : undefined;
}

function listed<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** Unknown where only an error kept `expectRecovery` from deciding. */
function recoveredOf({ findings }: Attempt): boolean | undefined {
  if (findings.has('recovery', 'agent', 'action')) return false;
  return findings.has('error') ? undefined : true;
}

function goldenDiffOf({ golden, goldenOptions = { compareArgs: true }, tools }: Attempt): string | undefined {
  return (
    golden?.calls &&
    new TrajectoryComparison(golden.calls, maskedLike(golden.calls, tools.calls), goldenOptions).diff()
  );
}
