import { count } from '../core/wording.ts';
import { type Plan, usesRegressionGate } from './plan.ts';
import type { CaseResult, Comparison, Counts, Verdict } from './results.ts';
import type { RoundTally } from './rounds.ts';

/** Decides only where no outcome of the errored and missing trials could change the answer. */
export function variantStatus(counts: Counts, minPassRate: number): Verdict {
  const { planned, passed, failed, notExercised } = counts;
  if (passed + failed === 0) return 'inconclusive';
  const counted = planned - notExercised;
  const reaches = (passes: number): boolean => passes / counted >= minPassRate - 1e-12;
  if (reaches(passed)) return 'passed';
  return reaches(counted - failed) ? 'inconclusive' : 'failed';
}

export function violatesGuardrail({ failures }: CaseResult): boolean {
  return failures.some(({ kind }) => kind === 'guardrail');
}

/** What this variant does to the run's verdict. */
export function gateEffect(result: CaseResult): Verdict {
  if (violatesGuardrail(result)) return 'failed';
  const { quarantine, versus, status, errored, missing } = result;
  if (quarantine) return 'passed';
  if (versus?.regressed || versus?.broke) return 'failed';
  const state = versus?.gate?.state;
  if (!versus?.exempt)
    return status === 'passed' && state === 'open' && result.history ? 'inconclusive' : status;
  if (state === 'failed') return 'failed';
  if (state) return state === 'open' || result.lateCalls > 0 ? 'inconclusive' : 'passed';
  return status === 'passed' || errored + missing + result.lateCalls === 0 ? 'passed' : 'inconclusive';
}

/** Why a variant has no answer. */
export function whyInconclusive(result: CaseResult): string {
  const { errored, missing, notExercised, planned, fault, failures } = result;
  if (errored > 0)
    return `${count(errored, 'trial')} errored: ${failures.find(({ kind }) => kind === 'error')?.message}`;
  if (result.lateCalls > 0) return `${failures.at(-1)?.message}`;
  if (missing > 0) return `${missing} of ${count(planned, 'trial')} did not run`;
  if (result.passed + result.failed === 0)
    return notExercised > 0 && fault
      ? `the fault never fired: \`${fault.tool}\` had no call for it to hit`
      : 'no trial was scored';
  const error = failures.find(({ kind }) => kind === 'error');
  return `it needs more trials, and ${error ? `they errored: ${error.message}` : 'they were not run or not scored'}`;
}

/** What bears on the verdict beyond the variants' own results. */
export interface Circumstances {
  plan: Plan;
  stopped: string | undefined;
  comparison: Comparison | null;
  later: RoundTally;
}

export function decide(
  cases: readonly CaseResult[],
  { plan, stopped, comparison, later }: Circumstances,
): { verdict: Verdict; reasons: string[] } {
  const failures = [
    ...cases
      .filter((result) => gateEffect(result) === 'failed')
      .map((result) => whyFailed(result, comparison)),
    ...(passesNothing(cases, plan) ? [NOTHING_PASSED] : []),
    ...(comparison?.suiteRegressed ? ['the suite as a whole passes less often than on the base'] : []),
    ...[...later.guardrails].sort().map((name) => `${name}: a guardrail was violated when it was run again`),
  ];
  const open = cases.filter((result) => gateEffect(result) === 'inconclusive');
  const doubts = [
    ...(stopped ? [stopped] : []),
    ...(plan.doubt ? [plan.doubt] : []),
    ...open.map((result) => `${result.name}: ${whyInconclusive(result)}`),
    ...[...later.errored]
      .sort()
      .map((name) => `${name}: it may have regressed, and a trial to check that errored`),
    ...(plan.variants.every(({ quarantine }) => quarantine)
      ? [`every case is ${plan.variants.length > 0 ? 'quarantined' : 'left out'}, so nothing was gated`]
      : []),
  ];
  const verdict = failures.length > 0 ? 'failed' : doubts.length > 0 ? 'inconclusive' : 'passed';
  return { verdict, reasons: [...failures, ...doubts] };
}

export const NOTHING_PASSED = 'no gated trial passed at all';

/** An agent that is broken outright is no better for having been so on the base. One shard cannot tell. */
function passesNothing(cases: readonly CaseResult[], plan: Plan): boolean {
  const gated = cases.filter(({ quarantine }) => !quarantine);
  const isWhole = (plan.shard?.count ?? 1) === 1 && gated.every(({ missing }) => missing === 0);
  const isExcused = gated.every((result) => gateEffect(result) !== 'failed');
  const passed = gated.some((result) => (result.versus?.gate?.passed ?? result.passed) > 0);
  return (
    usesRegressionGate(plan) && isWhole && isExcused && !passed && gated.some(({ failed }) => failed > 0)
  );
}

export function branchOf(comparison: Comparison | null): string {
  return comparison?.history?.branch ?? 'the base';
}

/** Such as "passed 4 of 12 trials, against 59 of 60 on main". */
export function bothCounts(result: CaseResult, comparison: Comparison | null): string {
  const { passed, scored } = result.versus?.gate ?? {
    passed: result.passed,
    scored: result.passed + result.failed,
  };
  const own = `passed ${passed} of ${count(scored, 'trial')}`;
  const { base } = result.versus ?? {};
  return base ? `${own}, against ${base.passed} of ${base.scored} on ${branchOf(comparison)}` : own;
}

function whyFailed(result: CaseResult, comparison: Comparison | null): string {
  const { name, passed, failed, minPassRate, versus } = result;
  if (violatesGuardrail(result)) return `${name}: a guardrail was violated`;
  if (versus?.regressed || versus?.broke) return `${name}: regressed; it ${bothCounts(result, comparison)}`;
  if (versus?.exempt)
    return `${name}: it ${bothCounts({ ...result, versus: { ...versus, base: null } }, null)}, and with no history must pass more often than it fails`;
  return `${name}: ${passed} of ${count(passed + failed, 'trial')} passed, under minPassRate ${minPassRate}`;
}
