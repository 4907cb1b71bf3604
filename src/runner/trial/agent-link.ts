import { StepFailure } from '../../core/errors.ts';
import type { JsonObject } from '../../core/json.ts';
import { Teardown } from '../../core/teardown.ts';
import { mcpCommand } from '../../drivers/agent/environment.ts';
import type { Meter } from '../../drivers/model/model.ts';
import type { ModelTraffic } from '../../drivers/model/proxy/trial.ts';
import type { Span } from '../../drivers/telemetry/span.ts';
import { addBrowserRoutes } from '../../steps/agent/browser-routes.ts';
import type { StepSite, TrialContext } from '../../steps/context.ts';
import type { Job } from '../pool.ts';
import type { Resources } from '../resources.ts';
import { withTraffic } from './model-link.ts';
import { SpanLink } from './span-link.ts';

/** Joins one trial to its agent, and the agent to the trial's tools. */
export class AgentLink {
  /** The end of what the agent printed, once it is released. */
  log = '';
  spans: SpanLink | undefined;
  private readonly teardown = new Teardown();

  async connect(
    trial: TrialContext & Job & { traffic: ModelTraffic | undefined },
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
    const link = { door, traffic, tools: trial.tools, meter, spans };
    const session = await resources.agent(trial.variant, agent).connect(link, trial.signal);
    this.teardown.add(async () => {
      await session.release();
      this.log = session.log();
      const { wiring } = trial.conversation;
      if (wiring)
        trial.transcript.add('tools', {
          ...wiring,
          offered: traffic && [...traffic.tools.offered],
          direct: wiring.direct ?? (trial.tools.isCalledDirectly || undefined),
        });
    });
    const frame = { case: plan.name, trial: trial.trial, toolUrl, mcpUrl, traceparent: spans.traceparent };
    trial.conversation.attach(spans.watch(traffic ? withTraffic(session, traffic) : session), {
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
