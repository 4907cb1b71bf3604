import { AgentFailure, Unavailable } from '../../core/errors.ts';
import { code, listOf } from '../../core/wording.ts';
import { ALL_KEYS } from '../model/proxy/config.ts';

/** The exception that ends a crash's output. A warning before it says nothing of the cause. */
const EXCEPTION = /^[\w.]*(?:Error|Exception)\b.*/gm;
const NAMES_A_KEY = /api[ _-]?key|credentials|authentication method/i;
const SAYS_MISSING = /missing|must be set|not set|required|could not resolve|did not find|KeyError/i;
const VARIABLE = /\b[A-Z][A-Z\d]*_[A-Z\d_]+\b/g;

/** Where an agent broke down saying that it lacks a key, and `env` bears that out, the error to give instead. */
export function missingKey(error: unknown, env: NodeJS.ProcessEnv): Unavailable | undefined {
  if (!(error instanceof AgentFailure || error instanceof Unavailable)) return undefined;
  const evidence = error instanceof AgentFailure ? error.detail.evidence : error.evidence;
  const said = [error.message, evidence?.match(EXCEPTION)?.at(-1) ?? ''].find(
    (text) => NAMES_A_KEY.test(text) && SAYS_MISSING.test(text),
  );
  if (!said) return undefined;
  const variables: string[] = said.match(VARIABLE) ?? [];
  const suspects = variables.length > 0 ? ALL_KEYS.filter((name) => variables.includes(name)) : ALL_KEYS;
  // GitHub gives a fork an empty secret. A key that is merely unset counts only where the agent names it.
  const lacking = suspects.filter((name) => variables.length > 0 || env[name] === '');
  if (lacking.length === 0 || suspects.some((name) => env[name])) return undefined;
  const names = listOf(
    lacking.map((name) => code(name)),
    'or',
  );
  const fix = `For \`skip-missing-secrets\` to leave such a case out, write ${code(`\${SECRET:${lacking[0]}}`)} in the agent's \`env\``;
  return new Unavailable(`the agent cannot run, since there is no ${names}. ${fix}`, {
    retry: false,
    evidence: evidence || error.message,
  });
}
