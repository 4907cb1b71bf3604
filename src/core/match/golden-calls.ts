// A golden is committed, so it holds no secret, and no hash of one.
import { canonical, sameJson } from '../json.ts';
import { redact, redactJson, redactNamed } from '../secrets/secrets.ts';
import type { Call } from './sequence.ts';
import { groupsOf } from './together.ts';
import { TrajectoryComparison, type TrajectoryOptions } from './trajectory.ts';

export interface GoldenCall extends Call {
  /** Its secrets are stored as `***NAME***`. Without it, every secret is `***`. */
  namesSecrets?: boolean;
}

/** Calls as a new golden stores them. Those made together are sorted, so that chance does not change the file. */
export function goldenCalls(calls: readonly Call[]): GoldenCall[] {
  return groupsOf(calls).flatMap((group) =>
    group
      .map(({ tool, args }) => {
        const call = { tool: redact(tool), args: redactNamed(args) };
        return sameJson(call.args, args) ? call : { ...call, namesSecrets: true };
      })
      .sort((a, b) => (canonical([a.tool, a.args]) < canonical([b.tool, b.args]) ? -1 : 1))
      .map((call, i) => (i > 0 ? { ...call, together: true } : call)),
  );
}

/** Masks both sides in the way that the golden was, since a value may be a secret on one machine only. */
export function compareWithGolden(
  golden: readonly GoldenCall[],
  calls: readonly Call[],
  options: TrajectoryOptions,
): TrajectoryComparison {
  const maskArgs = golden.some(({ namesSecrets }) => namesSecrets) ? redactNamed : redactJson;
  const mask = ({ tool, args, together }: Call): Call => ({
    tool: redact(tool),
    args: maskArgs(args),
    together,
  });
  return new TrajectoryComparison(golden.map(mask), calls.map(mask), options);
}
