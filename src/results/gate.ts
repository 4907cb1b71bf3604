import { count } from '../core/wording.ts';
import type { Plan } from './plan.ts';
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
  if (!versus?.exempt) return status;
  return status === 'passed' || errored + missing + result.lateCalls === 0 ? 'passed' : 'inconclusive';
}

/** Why a variant has no answer. */
export function whyInconclusive(result: CaseResult): string {
  const { errored, missing, notExercised, planned, fault, failures } = result;
  if (errored > 0)
    return `${count(errored, 'trial')} errored: ${failures.find(({ kind }) => kind === 'error')?.message}`;
  if (result.lateCalls > 0) return `${failures.at(-1)?.message}`;
  if (missing > 0) return `${missing} of ${count(planned, 'trial')} did not run`;
  return notExercised > 0 && fault
    ? `the fault never fired: \`${fault.tool}\` had no call for it to hit`
    : 'no trial was scored';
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
    ...cases.filter((result) => gateEffect(result) === 'failed').map(whyFailed),
    ...(comparison?.suiteRegressed ? ['the suite as a whole passes less often than on the base'] : []),
    ...[...later.guardrails].sort().map((name) => `${name}: a guardrail was violated when it was run again`),
  ];
  const open = cases.filter((result) => gateEffect(result) === 'inconclusive');
  const doubts = [
    ...(stopped ? [stopped] : []),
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

function whyFailed(result: CaseResult): string {
  const { name, passed, failed, minPassRate, versus } = result;
  if (violatesGuardrail(result)) return `${name}: a guardrail was violated`;
  const score = `${passed} of ${count(passed + failed, 'trial')} passed`;
  if (versus?.base && (versus.regressed || versus.broke))
    return `${name}: regressed; ${score}, against ${versus.base.passed} of ${versus.base.scored} on the base`;
  return `${name}: ${score}, under minPassRate ${minPassRate}`;
}
