// Decides which of the model's tool calls may reach the agent, and records those that the gateway never sees.
import { sleep } from '../../../core/deadline.ts';
import { childOf, isObject, type Json, type JsonObject, parseJson } from '../../../core/json.ts';
import { code } from '../../../core/wording.ts';
import type { ToolCall, ToolWiring } from '../../../transcript/events.ts';
import type { Transcript } from '../../../transcript/transcript.ts';
import type { Toolbox } from '../../gateway/toolbox.ts';
import type { AskedCall, WireRequest } from '../wire/wire.ts';

export const HANDOFF_NAME = /^transfer_(back_)?to_/;
/** Pydantic AI's, which it may offer beside plain text. */
const OUTPUT_NAME = /^final_result(_.+)?$/;
/** The AI SDK's, LangChain's, or a class's. */
const FORCED_OUTPUT_NAME = /^(json|extract(-\d+)?|[A-Z][A-Za-z\d]*)$/;
/** A client reports a new tool over another channel than its model request takes. */
const WIRING_DELAY_MS = 100;

/**
 * - `wrapped`: the client sends it to the gateway.
 * - `served`: the case serves it, and the agent's own code is trusted to call the gateway.
 * - `real`: the case lets the agent's own function run.
 */
type Passage = 'wrapped' | 'served' | 'real' | 'handoff' | 'output';

interface Pending extends AskedCall {
  passage: Passage;
  /** How many calls the gateway had had before. */
  after: number;
  together: boolean;
}

export interface WatchSite {
  transcript: Transcript;
  tools: Toolbox;
  wiring(): ToolWiring | undefined;
  /** The case is at fault, so no injected fault excuses it. */
  onBypass(message: string): void;
}

export class ToolWatch {
  /** The model cannot call one of these unseen. */
  readonly offered = new Set<string>();
  private readonly site: WatchSite;
  private pending: Pending[] = [];
  private readonly claimed = new Set<ToolCall>();

  constructor(site: WatchSite) {
    this.site = site;
  }

  /** A request shows what has come of earlier calls. */
  requested({ tools, results }: WireRequest): void {
    for (const { name, isHosted } of tools) if (!isHosted) this.offered.add(name);
    const unused = [...results];
    this.pending = this.pending.filter((call) => {
      // From the end, since a scripted model may use an id again.
      const index = call.id
        ? unused.findLastIndex(({ id }) => id === call.id)
        : unused.findIndex(({ name }) => name === call.name);
      const [result] = index < 0 ? [] : unused.splice(index, 1);
      if (result) this.settle(call, result.content);
      return !result;
    });
  }

  /** Gives why the reply must be withheld, if it must. */
  async admit(calls: AskedCall[], request: WireRequest): Promise<string | undefined> {
    const { tools, transcript } = this.site;
    const stopped = (): AskedCall[] => calls.filter(({ name }) => !this.passageOf(name, request));
    if (stopped().length > 0) await sleep(WIRING_DELAY_MS);
    const refused = stopped();
    for (const call of refused)
      tools.note(call.name, argumentsOf(call), {
        kind: 'error',
        code: 'WITHHELD',
        status: 501,
        message: 'passk withheld this call.',
      });
    if (refused[0]) return this.whyStopped(refused[0].name);
    for (const [i, call] of calls.entries()) {
      const passage = this.passageOf(call.name, request) as Passage;
      if (passage === 'handoff' || passage === 'output')
        transcript.add('call', { tool: call.name, args: argumentsOf(call), move: passage });
      else this.pending.push({ ...call, passage, after: tools.calls.length, together: i > 0 });
    }
    return undefined;
  }

  /** A turn may end with a tool, whose result the model never sees. */
  turnEnded(): void {
    for (const call of this.pending.splice(0)) this.settle(call, undefined);
  }

  private passageOf(name: string, request: WireRequest): Passage | undefined {
    const wiring = this.site.wiring();
    if (wiring?.wrapped.includes(name)) return 'wrapped';
    const { tools } = this.site;
    const mayCallGateway =
      !wiring ||
      ((wiring.direct || tools.isCalledDirectly) && !wiring.unseen?.some((tool) => tool.name === name));
    const servedAs = (serving: ReturnType<Toolbox['serving']>): Passage | undefined =>
      serving === 'own' ? 'real' : serving && mayCallGateway ? 'served' : undefined;
    const named = tools.serving(name);
    return named ? servedAs(named) : (frameworkRole(name, request) ?? servedAs(tools.serving()));
  }

  private whyStopped(name: string): string {
    const { tools } = this.site;
    const asked = `the model asked for ${code(name)}`;
    return (tools.serving(name) ?? tools.serving())
      ? `${asked}, which is not wrapped, so passk withheld the reply; wrap it, by hand where \`intercept: true\` does not know its framework, or let it run with PASSTHROUGH_TOOL`
      : `${asked}, which has no mock, so passk withheld the reply; add one, or let it run with PASSTHROUGH_TOOL`;
  }

  private settle(call: Pending, result: Json | undefined): void {
    const { tools, onBypass } = this.site;
    const seen = tools.calls
      .slice(call.after)
      .find((made) => made.tool === call.name && !this.claimed.has(made));
    if (seen) return void this.claimed.add(seen);
    // A framework refuses bad arguments itself, and a call that needs approval may never be made.
    if (call.passage === 'wrapped' || (call.passage === 'served' && result === undefined)) return;
    const value = typeof result === 'string' ? (parseJson(result) ?? result) : result;
    const noted = tools.note(
      call.name,
      argumentsOf(call),
      value === undefined ? undefined : { kind: 'value', value },
      call.together,
    );
    if (noted) this.claimed.add(noted);
    if (call.passage === 'served')
      onBypass(
        `the agent answered the model's call of ${code(call.name)} without passk, so the real tool may have run; wrap it`,
      );
  }
}

/** A framework offers some of its own moves as tools. A name alone is not enough: `transfer_to_account` may move money. */
function frameworkRole(name: string, { tools, forces }: WireRequest): Passage | undefined {
  const tool = tools.find((offered) => offered.name === name);
  if (!tool) return undefined;
  const takesNothing = Object.keys(childOf(tool.parameters, 'properties') ?? {}).length === 0;
  if (
    HANDOFF_NAME.test(name) &&
    (takesNothing || /\bhand(s|ing)?[ -]?off\b|\b(ask|another) agent\b/i.test(tool.description))
  )
    return 'handoff';
  // A request with an output tool leaves no other way to answer.
  return OUTPUT_NAME.test(name) ||
    (forces && FORCED_OUTPUT_NAME.test(name)) ||
    (forces === 'named' && tools.length === 1)
    ? 'output'
    : undefined;
}

export function argumentsOf({ args }: AskedCall): JsonObject {
  const parsed = parseJson(args || '{}');
  return isObject(parsed) ? parsed : { input: args };
}
