import { StepFailure, Unavailable } from '../../core/errors.ts';
import type { Json, JsonObject } from '../../core/json.ts';
import { Teardown } from '../../core/teardown.ts';
import { mcpCommand } from '../../drivers/agent/environment.ts';
import { joinWirings } from '../../drivers/agent/wiring.ts';
import type { BackendTrial } from '../../drivers/gateway/backends.ts';
import type { Meter } from '../../drivers/model/model.ts';
import type { Span } from '../../drivers/telemetry/span.ts';
import { addBrowserRoutes } from '../../steps/agent/browser-routes.ts';
import { connectPage } from '../../steps/agent/page-agent.ts';
import type { StepSite, TrialContext } from '../../steps/context.ts';
import type { ToolWiring } from '../../transcript/events.ts';
import type { Job } from '../pool.ts';
import type { Resources } from '../resources.ts';
import { withoutHeldTime } from './held-replies.ts';
import { withTraffic } from './model-link.ts';
import { SpanLink } from './span-link.ts';

/** Joins one trial to its agent, and the agent to the trial's tools. */
export class AgentLink {
  /** The end of what the agent printed, once it is released. */
  log = '';
  spans: SpanLink | undefined;
  private readonly teardown = new Teardown();
  private sources: (() => ToolWiring | undefined)[] = [];

  /** As far as the agent's clients have reported it. */
  wiring(): ToolWiring | undefined {
    return joinWirings(...this.sources.map((source) => source()));
  }

  async connect(
    trial: TrialContext & Job & Pick<BackendTrial, 'traffic' | 'abort'>,
    resources: Resources,
    onLateCall: (tool: string) => void,
    meter: Meter,
  ): Promise<void> {
    const { agent, context, needs, plan } = trial.variant;
    if (!agent) return;
    const door = (await resources.gateway()).open(trial.tools, onLateCall);
    const { toolUrl, mcpUrl } = door;
    this.teardown.add(door.close);
    // An MCP client lists the tools as soon as its process starts.
    if (trial.settings.browser.agentTools && needs.has('browser'))
      addBrowserRoutes(trial, siteOfCase(trial), toolUrl);
    const spans = new SpanLink(await resources.receiver(), trial.variant, resources.spanWaitMs);
    this.spans = spans;
    const { traffic } = trial;
    this.teardown.add(() => traffic?.close());
    const render = (template: Json, names: JsonObject): Json => trial.scope.with(names).render(template);
    const link = { door, traffic, render, tools: trial.tools, meter, spans };
    const { page, url, body, protocol } = agent.fields;
    const backend: BackendTrial = { token: door.token, traffic, abort: (error) => trial.abort(error) };
    const announced = page || url ? [trial.tools.announced, resources.backends.announced] : [];
    if (page || url) this.teardown.add(resources.openToServers(backend));
    // An agent that is never given a turn cannot call the gateway unless a client does it.
    const getsTurns = !page && body === undefined && protocol !== 'openai-chat';
    const ofServers = (): ToolWiring | undefined => resources.backends.announced.wiring;
    this.sources = [
      () => trial.conversation.wiring ?? (getsTurns ? undefined : { wrapped: [] }),
      () => trial.tools.announced.wiring,
      // A server that merely wraps tools says nothing of an agent elsewhere that calls the gateway itself.
      () => ((page || url) && (!getsTurns || ofServers()?.frameworks) ? ofServers() : undefined),
    ];
    const session = page
      ? await connectPage(page, trial, toolUrl, agent.place.at('page').position())
      : await resources.agent(trial.variant, agent).connect(link, trial.signal);
    this.teardown.add(async () => {
      await session.release().catch(trial.abort);
      this.log = session.log();
      const problem = announced.find((each) => each.problem)?.problem;
      if (problem) trial.abort(new Unavailable(problem, { retry: false }));
      const wiring = this.wiring();
      if (wiring)
        trial.transcript.add('tools', {
          ...wiring,
          offered: traffic && [...traffic.tools.offered],
          direct: wiring.direct ?? (trial.tools.isCalledDirectly || undefined),
          untied: backend.isUntied,
        });
    });
    const frame = { case: plan.name, trial: trial.trial, toolUrl, mcpUrl, traceparent: spans.traceparent };
    // A `model` agent's times are its model's alone.
    const timed = agent.fields.model ? session : withoutHeldTime(session, trial.tools);
    trial.conversation.attach(spans.watch(traffic ? withTraffic(timed, traffic) : timed), {
      ...frame,
      mcpCommand: mcpCommand(mcpUrl),
      context: trial.scope.render(context) as JsonObject,
    });
  }

  async liveSpans({ variant, signal }: TrialContext & Job): Promise<Span[]> {
    if (variant.agent?.fields.model)
      throw new StepFailure(
        'a `model` agent emits no spans; this step needs a `command`, `module` or `url` agent',
      );
    return (await this.spans?.inbox?.whole(signal)) ?? [];
  }

  async release(): Promise<void> {
    await this.teardown.unwind();
  }
}

/** A tool call has no step of its own. What goes wrong in it is told to the agent. */
function siteOfCase({ variant: { place } }: Job): StepSite {
  const refuse = (message: string): never => {
    throw new StepFailure(message);
  };
  const { file, line } = place.at('name').position();
  return { folder: place.folder, position: () => ({ file, line }), fail: refuse, mistake: refuse };
}
