// What an agent's conversations show of how its tools are wired.

import { count, namesOf, show } from '../../core/wording.ts';
import type { Variant } from '../../suite/model.ts';
import type { TrialRecord } from '../../transcript/record.ts';
import type { Finding } from './examination.ts';
import { actsBeyondConversation } from './harmless.ts';

export function servedBy({ steps, settings }: Variant): string[] {
  const served = steps
    .filter(({ declaration }) => declaration.servesTool)
    .map(({ fields }) => String(fields.tool));
  return settings.browser.agentTools ? [...served, 'browser_*'] : served;
}

export function toolFindings(answered: Map<Variant, TrialRecord>): Finding[] {
  const served = [...new Set([...answered.keys()].flatMap(servedBy))];
  const calls = [...answered.values()].flatMap((record) => record.calls);
  if (calls.length === 0) {
    if (served.length === 0) return [];
    return [
      {
        check: 'tools',
        status: 'problem',
        message: `no call reached passk, though the cases serve ${namesOf(served)}; a tool that is not wrapped runs for real`,
        cure: "wrap each with the client's `tool`, or take them from `mcpUrl`. If these cases need no call, choose another with `--grep`",
      },
    ];
  }
  const called = [...new Set(calls.map(({ tool }) => tool))];
  const uncalled = served.filter((tool) => !called.includes(tool) && /^[\w.-]+$/.test(tool));
  const rest =
    uncalled.length > 0 ? `; not called, so not proven to be wrapped: ${namesOf(uncalled, 10)}` : '';
  const reached = `${count(calls.length, 'call')} reached passk: ${namesOf(called, 10)}`;
  return [
    { check: 'tools', status: 'ok', message: reached + rest },
    ...[...answered].flatMap(([variant, record]) => callFindings(variant, record)),
  ];
}

/** The calls of one conversation that no mock could answer. */
export function callFindings(variant: Variant, record: TrialRecord): Finding[] {
  return [...unserved(variant, record), ...failedMocks(variant, record)];
}

function unserved({ plan }: Variant, { failures }: TrialRecord): Finding[] {
  return failures
    .filter(({ like }) => like?.startsWith('unserved '))
    .map(({ message }) => ({
      check: 'tools',
      status: 'problem',
      message: `${message} (${plan.file}:${plan.line})`,
      cure: "put a MOCK_TOOL_RESPONSE above the message, with the tool's name and arguments as the agent sends them",
    }));
}

function failedMocks(variant: Variant, { calls, failures }: TrialRecord): Finding[] {
  const call = calls.find(({ reply }) => reply?.kind === 'error' && reply.code === 'MOCK_FAILED');
  const failure = failures.find(({ kind }) => kind === 'action');
  if (!call || !failure) return [];
  const message = `${failure.message} (${failure.file}:${failure.line})`;
  if (actsBeyondConversation(variant))
    return [
      { check: 'tools', status: 'skipped', message: `${message}; it may need a step that doctor left out` },
    ];
  const cure = `make the mock fit the call, whose arguments were ${show(call.args)}`;
  return [{ check: 'tools', status: 'problem', message, cure }];
}
