// Has each real agent answer a few cases, to see whether it speaks the protocol.

import { groupBy } from '../../core/collections.ts';
import { canonical } from '../../core/json.ts';
import { code, count, namesOf } from '../../core/wording.ts';
import type { AgentConfig } from '../../drivers/agent/config.ts';
import { hostOf } from '../../drivers/model/proxy/config.ts';
import { lacksUsage } from '../../runner/budget.ts';
import type { Suite } from '../../suite/load.ts';
import type { Variant } from '../../suite/model.ts';
import { apisOf } from '../../suite/model-api.ts';
import { eventsOf } from '../../transcript/events.ts';
import { type TrialRecord, transcriptOf } from '../../transcript/record.ts';
import { type DoctorContext, type Report, tryOnce } from './context.ts';
import { actsBeyondConversation, conversationOf } from './safe-variants.ts';
import { callProblems, checkTools, servedBy } from './tools.ts';

/** Each costs a real conversation. */
const CASES_PER_AGENT = 3;

const FIXES = {
  command:
    'run the command by hand: it must start here, with its packages installed and its keys exported, and then call `serve(handler)`',
  module:
    'the file must load here, with its packages installed and its keys exported, and its default export must be a function',
  url: 'start it, or list it under `servers`; it must answer a POSTed turn with `{"text":"…"}`, or be described by `protocol`, or by `body` and `reply`',
  page: 'open the page, and check `url`, `input`, `send` and `reply` under `agent.page`',
  model: 'check `provider`, `model`, `baseUrl` and the key under `agent.model`',
};

/** Prefers the variants that have their secrets, but a conversation may work without them. */
export async function checkAgents(
  { variants, config }: Suite,
  withSecrets: Set<Variant>,
  context: DoctorContext,
): Promise<void> {
  const keyOf = ({ agent }: Variant): string =>
    canonical([agent?.fields ?? null, agent?.place.folder ?? null]);
  const withAgent = variants.filter(({ agent }) => agent);
  for (const group of groupBy(withAgent, keyOf).values()) {
    const best = group.filter((variant) => withSecrets.has(variant));
    const answered = await checkAgent(best.length > 0 ? best : group, best.length === 0, context);
    const unmeasured = answered.find(lacksUsage);
    if (!unmeasured || config.fields.budget?.maxTokens === undefined) continue;
    const message = `budget.maxTokens cannot be measured: the agent reported no tokens in ${code(unmeasured.variant)}`;
    const fix = 'have it answer with `usage: { inputTokens, outputTokens }`, or remove `maxTokens`';
    context.report('agent', 'problem', message, { fix });
  }
}

/** Returns the conversations, or none if one went wrong. */
async function checkAgent(
  variants: Variant[],
  lacksSecrets: boolean,
  context: DoctorContext,
): Promise<TrialRecord[]> {
  const { report } = context;
  const config = variants[0]?.agent?.fields as AgentConfig;
  const kind = (['module', 'url', 'page', 'model'] as const).find((key) => config[key]) ?? 'command';
  const name = code(
    config.model?.model ??
      [config.module ?? config.url ?? config.page?.url ?? config.command].flat().join(' '),
  );
  const answered = new Map<Variant, TrialRecord>();
  let last: TrialRecord | undefined;
  for (const variant of sampleOf(variants)) {
    last = await tryOnce(conversationOf(variant), context);
    const answers = last.messages.filter(({ role }) => role === 'assistant');
    const hasAnswer = answers.length > 0;
    const failed = last.failures.find(
      (failure) => failure.kind === 'agent' || (failure.kind === 'error' && !hasAnswer),
    );
    if (failed && kind === 'page' && actsBeyondConversation(variant)) {
      report(
        'agent',
        'skipped',
        `${name}: ${failed.message}; it may need a step that doctor left out, such as signing in`,
      );
      return [];
    }
    if (failed) {
      // An agent often gives up on a tool's error.
      const causes = callProblems(variant, last);
      const wasAsked = last.messages.length > 0 && (kind === 'command' || kind === 'module');
      const fix = wasAsked
        ? 'it starts, so look in its handler, and at the keys that its model needs'
        : FIXES[kind];
      report('agent', 'problem', `${name}: ${failed.message}`, {
        evidence: failed.evidence ?? last.log,
        fix: causes.length > 0 ? 'start with the tool call below' : fix,
      });
      for (const cause of causes) report(...cause);
      return [];
    }
    if (hasAnswer && answers.every(({ content }) => content.trim() === '')) {
      report('agent', 'problem', `${name} gave an empty answer in ${code(variant.plan.name)}`, {
        evidence: last.log,
        fix: 'have it return the text of its answer; an empty one passes every `notContains`',
      });
      return [];
    }
    if (hasAnswer) answered.set(variant, last);
  }
  if (answered.size === 0) {
    const message = `${name} could be sent no message: ${last?.failures[0]?.message}`;
    const fix = 'doctor runs only mocks and messages; choose a case that needs no other step with `--grep`';
    if (lacksSecrets) report('agent', 'skipped', message);
    else report('agent', 'warning', message, { fix });
    return [];
  }
  const cases = [...answered.keys()].map(({ plan }) => plan.name);
  report('agent', 'ok', `${name} answered ${namesOf(cases)}`);
  checkModelCalls(answered, report);
  checkTools(answered, variants, report);
  return [...answered.values()];
}

function checkModelCalls(answered: Map<Variant, TrialRecord>, report: Report): void {
  const apis = [...answered.keys()].slice(0, 1).flatMap(apisOf);
  if (apis.length === 0) return;
  const hosts = namesOf([...new Set(apis.map(hostOf))]);
  const calls = [...answered.values()].flatMap((record) => eventsOf(transcriptOf(record), 'model'));
  if (calls.length > 0)
    report('model', 'ok', `${count(calls.length, 'call')} went through passk to ${hosts}`);
  else
    report('model', 'problem', `no call reached passk, though modelApi would forward to ${hosts}`, {
      fix: `have the agent read its model's address from ${namesOf(apis.flatMap(({ variables }) => variables.slice(0, 1)))}, or name its own variable as \`env\``,
    });
}

/** Each next case is the one that adds the most tools. A case that may need no call comes last. */
function sampleOf(variants: Variant[]): Variant[] {
  const left = [...groupBy(variants, ({ plan }) => plan.case).values()].flatMap((rows) => rows.slice(0, 1));
  const forbids = ({ steps }: Variant): number =>
    Number(steps.some(({ declaration }) => declaration.phase === 'prohibit'));
  const chosen: Variant[] = [];
  while (left.length > 0 && chosen.length < CASES_PER_AGENT) {
    const covered = new Set(chosen.flatMap(servedBy));
    const gain = (variant: Variant): number =>
      new Set(servedBy(variant).filter((tool) => !covered.has(tool))).size;
    left.sort((a, b) => gain(b) - gain(a) || forbids(a) - forbids(b));
    chosen.push(left.shift() as Variant);
  }
  return chosen;
}
