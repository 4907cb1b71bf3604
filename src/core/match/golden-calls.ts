// A golden is committed, so it holds no secret, and no hash of one.
import { sameJson } from '../json.ts';
import { redact, redactJson, redactNamed } from '../secrets/secrets.ts';
import type { Call } from './sequence.ts';

export interface GoldenCall extends Call {
  /** Its secrets are stored as `***NAME***`. Without it, every secret is `***`. */
  namesSecrets?: boolean;
}

/** Calls as a new golden stores them. */
export function goldenCalls(calls: readonly Call[]): GoldenCall[] {
  return calls.map(({ tool, args }) => {
    const call = { tool: redact(tool), args: redactNamed(args) };
    return sameJson(call.args, args) ? call : { ...call, namesSecrets: true };
  });
}

/** Calls masked in the way that this golden is, to compare with it. */
export function maskedLike(golden: readonly GoldenCall[], calls: readonly Call[]): Call[] {
  const mask = golden.some(({ namesSecrets }) => namesSecrets) ? redactNamed : redactJson;
  return calls.map(({ tool, args }) => ({ tool: redact(tool), args: mask(args) }));
}
