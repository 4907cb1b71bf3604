// Refuses a case that no agent can fail, or that none can pass.
import { childOf, isObject, type JsonObject } from '../../core/json.ts';
import { isForbidden } from '../../core/match/forbidden.ts';
import { hasPlaceholder, isTemplated } from '../../core/template/syntax.ts';
import type { CallBounds, Need } from '../../steps/define.ts';
import { type Case, needsOf, type Step } from '../model.ts';

export function checkPurpose(read: Case): void {
  checkCanFail(read);
  checkCanPass(read);
}

function has(step: Step, need: Need): boolean {
  return needsOf(step).includes(need);
}

function outermost(step: Step): Step {
  return step.loop ? outermost(step.loop) : step;
}

function checkCanFail({ steps, faults, place }: Case): void {
  const message = steps.find((step) => has(step, 'agent'));
  if (!message) {
    const addMessage = 'add a SEND_USER_MESSAGE step; for a chat in the browser, declare a `page` agent';
    const watcher = steps.find((step) => has(step, 'turn'));
    watcher?.place.problem(
      `${watcher.declaration.name} checks an agent, and this case messages none`,
      addMessage,
    );
    faults[0]?.place.problem("faults hit an agent's tool calls, and this case messages no agent", addMessage);
    return;
  }
  // In a loop, a step above the message sees the earlier rounds.
  const first = steps.indexOf(outermost(message));
  const early = steps.filter(
    (step, i) => i < first && step.declaration.phase === 'assert' && has(step, 'turn'),
  );
  for (const step of early)
    step.place.problem(
      `${step.declaration.name} checks what the agent has done so far, and no message has been sent yet`,
      'move it below SEND_USER_MESSAGE',
    );
  // What is checked before the first message, such as a seeding request's status, says nothing of the agent.
  const asserts = steps.some(({ declaration, fields }, i) => {
    if (declaration.phase === 'act') return i >= first && declaration.asserts?.(fields);
    return i >= first || declaration.phase !== 'assert';
  });
  if (asserts || early.length > 0 || childOf(place.value, 'faults')) return;
  const fix = 'add a step such as EXPECT_TOOL_CALL or ASSERT_OUTPUT after the message';
  place.at('steps').problem('this case asserts nothing, so any agent would pass', fix);
}

function checkCanPass({ steps, faults }: Case): void {
  const bounds = steps.flatMap((step, index) =>
    (step.declaration.bounds?.(step.fields) ?? []).map((bound) => ({ ...bound, step, index })),
  );
  for (const limit of bounds.filter(({ most }) => most !== undefined && Number.isFinite(most))) {
    const { declaration, place } = limit.step;
    const coversTrial = declaration.phase !== 'assert';
    const demand = bounds.find(
      (other) => (coversTrial || other.index < limit.index) && exceeds(other, limit),
    );
    if (!demand) continue;
    const { file, line } = demand.step.place.position();
    place.problem(
      `no agent can pass: ${demand.step.declaration.name} at ${file}:${line} expects a call to ${limit.tool} that this step forbids`,
      coversTrial
        ? 'this step covers the whole trial; for "not yet", use EXPECT_TOOL_CALL_COUNT with equals: 0'
        : 'a count covers all calls so far; correct one of the two steps',
    );
  }
  for (const { fields, place } of faults) {
    const most = childOf(fields.expectRecovery as JsonObject, 'maxToolCalls');
    const firstFaulted = Math.min(...(fields.onCall ?? [1]));
    if (typeof most === 'number' && firstFaulted > most)
      place
        .at('expectRecovery', 'maxToolCalls')
        .problem(
          `no agent can pass: the fault fires on call ${firstFaulted}, and maxToolCalls is ${most}`,
          'raise maxToolCalls; it includes the faulted calls',
        );
  }
}

/** Whether all the calls that `demand` needs count toward `limit`, and are too many for it. */
function exceeds(demand: CallBounds, limit: CallBounds): boolean {
  if (demand.tool !== limit.tool || hasPlaceholder(limit.tool)) return false;
  if ((demand.fewest ?? 0) <= (limit.most ?? Number.POSITIVE_INFINITY)) return false;
  if (limit.args === undefined) return true;
  const isKnown = isObject(limit.args) && !isTemplated(limit.args);
  const isExact = demand.ignoreArgs === undefined && demand.tolerance === undefined;
  return isKnown && isExact && isForbidden(limit.args, demand.args, {});
}
