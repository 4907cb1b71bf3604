// Checks, from an agent's conversations, that its tool calls reach passk.

import { count, namesOf, show } from '../../core/wording.ts';
import type { Variant } from '../../suite/model.ts';
import type { TrialRecord } from '../../transcript/record.ts';
import type { Report } from './context.ts';
import { actsBeyondConversation } from './safe-variants.ts';
import { checkWiring } from './wiring.ts';

const WRAP_TOOLS =
  "set `intercept: true` on the agent, wrap each with the client's `tool`, or take them from `mcpUrl`. If these cases need no call, choose another with `--grep`";
const ADD_MOCK =
  "put a MOCK_TOOL_RESPONSE above the message, with the tool's name and arguments as the agent sends them";

export function servedBy({ steps, settings }: Variant): string[] {
  const served = steps
    .filter(({ declaration }) => declaration.servesTool)
    .map(({ fields }) => String(fields.tool));
  return settings.browser.agentTools ? [...served, 'browser_*'] : served;
}

export function checkTools(answered: Map<Variant, TrialRecord>, variants: Variant[], report: Report): void {
  const wiring = checkWiring([...answered.values()], variants, report);
  const served = [...new Set([...answered.keys()].flatMap(servedBy))];
  const all = [...answered.values()].flatMap((record) => record.calls);
  const calls = all.filter(({ move }) => move !== 'output');
  const outputs = [...new Set(all.filter(({ move }) => move === 'output').map(({ tool }) => tool))];
  if (outputs.length > 0)
    report('tools', 'warning', `taken for a structured output, and let through: ${namesOf(outputs, 10)}`, {
      fix: 'if it is a real tool, wrap it and give it a mock, or it runs for real',
    });
  if (calls.length === 0) {
    const message = `no call reached passk, though the cases serve ${namesOf(served)}; a tool that is not wrapped runs for real`;
    if (served.length > 0 && !wiring?.wrapped.length)
      report('tools', 'problem', message, { fix: WRAP_TOOLS });
    return;
  }
  const called = [...new Set(calls.map(({ tool }) => tool))];
  const uncalled = served.filter(
    (tool) => !called.includes(tool) && !wiring?.wrapped.includes(tool) && /^[\w.-]+$/.test(tool),
  );
  const rest =
    uncalled.length > 0 ? `; not called, so not proven to be wrapped: ${namesOf(uncalled, 10)}` : '';
  report('tools', 'ok', `${count(calls.length, 'call')} reached passk: ${namesOf(called, 10)}${rest}`);
  for (const [variant, record] of answered)
    for (const problem of callProblems(variant, record)) report(...problem);
}

/** The calls of one conversation that no mock could answer. */
export function callProblems(variant: Variant, { calls, failures }: TrialRecord): Parameters<Report>[] {
  const { file, line } = variant.plan;
  const unserved = failures
    .filter(({ like }) => like?.startsWith('unserved '))
    .map(
      ({ message }): Parameters<Report> => [
        'tools',
        'problem',
        `${message} (${file}:${line})`,
        { fix: ADD_MOCK },
      ],
    );
  const call = calls.find(({ reply }) => reply?.kind === 'error' && reply.code === 'MOCK_FAILED');
  const failure = failures.find(({ kind }) => kind === 'action');
  if (!call || !failure) return unserved;
  const message = `${failure.message} (${failure.file}:${failure.line})`;
  if (actsBeyondConversation(variant))
    return [...unserved, ['tools', 'skipped', `${message}; it may need a step that doctor left out`]];
  const fix = `make the mock fit the call, whose arguments were ${show(call.args)}`;
  return [...unserved, ['tools', 'problem', message, { fix }]];
}
