import { messageOf, Unavailable } from '../core/errors.ts';
import { canonical } from '../core/json.ts';
import { renderFields } from '../core/schema/validate.ts';
import { Teardown } from '../core/teardown.ts';
import { Scope } from '../core/template/scope.ts';
import type { AgentConfig } from '../drivers/agent/config.ts';
import { createAgent } from '../drivers/agent/create.ts';
import { clientEnvironment } from '../drivers/agent/environment.ts';
import type { Agent } from '../drivers/agent/protocol.ts';
import { SharedBrowser } from '../drivers/browser/shared.ts';
import type { StorageState } from '../drivers/browser/storage.ts';
import { Databases } from '../drivers/db/databases.ts';
import { Backends, type BackendTrial } from '../drivers/gateway/backends.ts';
import { Gateway } from '../drivers/gateway/gateway.ts';
import { HandlerPool } from '../drivers/gateway/handlers/pool.ts';
import { ModelConfig } from '../drivers/model/config.ts';
import { Model } from '../drivers/model/model.ts';
import { Pacers } from '../drivers/model/pacer.ts';
import { serveBackendCall } from '../drivers/model/proxy/backend.ts';
import { type ModelApi, modelApisOf } from '../drivers/model/proxy/config.ts';
import { type ModelCall, type ModelDoor, ModelProxy } from '../drivers/model/proxy/server.ts';
import { WAIT_MS } from '../drivers/telemetry/live/config.ts';
import { exporterEnvironment } from '../drivers/telemetry/live/environment.ts';
import { Receiver } from '../drivers/telemetry/live/receiver.ts';
import { DEFAULTS, ServerFields } from '../suite/format.ts';
import type { Suite } from '../suite/load.ts';
import type { Variant, Written } from '../suite/model.ts';
import { agentConfigOf } from '../suite/model-api.ts';
import { Server } from './servers.ts';
import { readsSpans } from './trial/span-link.ts';

/** What the trials of a run share. Each part starts on first use, and they stop in reverse. */
export class Resources {
  readonly browser: SharedBrowser;
  readonly databases: Databases;
  readonly handlers: HandlerPool;
  readonly backends = new Backends();
  readonly fileWriters = new Map<string, string>();
  /** What each `browser.session` left, or why it failed. */
  readonly sessions = new Map<string, Promise<StorageState>>();
  readonly spanWaitMs: number;
  private readonly pacers: Pacers;
  /** Model keys that every agent with `modelApi` gets in place of its own. */
  private readonly placeholders: Record<string, string>;
  private readonly readsSpans: boolean;
  private readonly suite: Suite;
  private readonly head: Resources | undefined;
  private readonly startTimeoutMs: number;
  private readonly teardown = new Teardown();
  private readonly servers: Server[] = [];
  private readonly agents = new Map<string, Agent>();
  private readonly agentsByVariant = new Map<Variant, Agent>();
  private readonly models = new Map<string, Model>();
  private startFailure: Unavailable | undefined;
  private sharedGateway: Promise<Gateway> | undefined;
  private sharedProxy: Promise<ModelProxy> | undefined;
  private sharedReceiver: Promise<Receiver> | undefined;

  /** The base's side has its own agents, servers and databases, and borrows the rest from the head's. */
  constructor(
    suite: Suite,
    base?: { head: Resources; folder: string },
    placeholders: Record<string, string> = {},
  ) {
    const { fields, place } = suite.config;
    this.suite = suite;
    this.head = base?.head;
    this.pacers = this.head?.pacers ?? new Pacers();
    this.placeholders = placeholders;
    this.spanWaitMs = fields.telemetry?.waitMs ?? WAIT_MS;
    this.readsSpans = suite.variants.some(readsSpans);
    this.databases = new Databases(fields, suite.scope, base?.folder ?? place?.folder ?? process.cwd());
    this.startTimeoutMs = fields.startTimeoutMs ?? DEFAULTS.startTimeoutMs;
    this.handlers = this.head?.handlers ?? new HandlerPool();
    this.browser =
      this.head?.browser ??
      new SharedBrowser({
        executablePath: fields.browser?.executablePath,
        folder: place?.folder ?? process.cwd(),
        timeoutMs: this.startTimeoutMs,
      });
  }

  /** A server that will not start errors every trial, so that the run still ends in a report. */
  async startServers(stop: AbortSignal): Promise<void> {
    const { servers, scope } = this.suite;
    try {
      for (const { fields, place } of servers) {
        const rendered = renderFields(fields, ServerFields, scope);
        const inherited = { ...process.env, ...rendered.env };
        const apis = modelApisOf(rendered.modelApi, inherited);
        const models =
          apis.length > 0
            ? await this.openModelDoor(apis, (call) => serveBackendCall(call, this.backends))
            : undefined;
        const env = {
          ...exporterEnvironment((await this.receiver()).url, this.readsSpans, rendered.env),
          ...clientEnvironment(inherited, rendered.intercept ?? false),
          ...models?.env,
          PASSK_TOOL_URL: (await this.gateway()).openForServers(this.backends),
        };
        const server = new Server({ ...rendered, env });
        this.servers.push(server);
        this.teardown.add(() => server.stop());
        await server.start(place.folder, this.startTimeoutMs, stop);
      }
    } catch (error) {
      this.startFailure =
        error instanceof Unavailable ? error : new Unavailable(messageOf(error), { retry: false });
    }
  }

  async outage(ask = false): Promise<Unavailable | undefined> {
    return (
      this.startFailure ??
      (await Promise.all(this.servers.map((server) => server.outage(ask)))).find(Boolean) ??
      this.head?.outage(ask)
    );
  }

  /** Why no trial of this run can be trusted: another program stood in for one of its servers. */
  async takeover(): Promise<string | undefined> {
    return (await Promise.all(this.servers.map((server) => server.takeover()))).find(Boolean);
  }

  /** The base's side may use the head's servers, so it is open to both. Gives what closes it. */
  openToServers(trial: BackendTrial): () => void {
    const closers = [this.backends, this.head?.backends].map((backends) => backends?.add(trial));
    return () => {
      for (const close of closers) close?.();
    };
  }

  gateway(): Promise<Gateway> {
    if (this.head) return this.head.gateway();
    this.sharedGateway ??= Gateway.start().then((gateway) => {
      this.teardown.add(() => gateway.close());
      return gateway;
    });
    return this.sharedGateway;
  }

  private async openModelDoor(apis: ModelApi[], serve: (call: ModelCall) => void): Promise<ModelDoor> {
    this.sharedProxy ??= ModelProxy.start(this.pacers).then((proxy) => {
      this.teardown.add(() => proxy.close());
      return proxy;
    });
    const { env, close } = (await this.sharedProxy).open(apis, serve);
    return { env: { ...this.placeholders, ...env }, close };
  }

  /** A fixed port is taken only by a run that needs it. */
  receiver(): Promise<Receiver> {
    if (this.head) return this.head.receiver();
    const port = this.readsSpans ? this.suite.config.fields.telemetry?.port : undefined;
    this.sharedReceiver ??= Receiver.start(port).then((receiver) => {
      this.teardown.add(() => receiver.close());
      return receiver;
    });
    return this.sharedReceiver;
  }

  /** Variants whose agents are declared alike share one, and with it its pool of processes. */
  agent(variant: Variant, { fields, place }: Written<AgentConfig>): Agent {
    const known = this.agentsByVariant.get(variant);
    if (known) return known;
    const config = agentConfigOf(variant, fields);
    const apis = modelApisOf(config.modelApi, { ...process.env, ...config.env });
    const options = { folder: place.folder, startTimeoutMs: variant.settings.startTimeoutMs };
    const key = canonical([config, options, readsSpans(variant)]);
    const agent =
      this.agents.get(key) ??
      createAgent(config, {
        ...options,
        pacers: this.pacers,
        models: apis.length > 0 ? (serve) => this.openModelDoor(apis, serve) : undefined,
      });
    if (!this.agents.has(key)) this.teardown.add(() => agent.close());
    this.agents.set(key, agent);
    this.agentsByVariant.set(variant, agent);
    return agent;
  }

  /** Shared, so that a provider's request to slow down holds for every trial. */
  model(variant: Variant, written: ModelConfig | undefined, role: string): Model {
    if (this.head) return this.head.model(variant, written, role);
    const { values, declared } = variant;
    const config = renderFields(written, ModelConfig, new Scope(values, declared));
    const model = this.models.get(canonical(config)) ?? new Model(config, role, this.pacers);
    this.models.set(canonical(config), model);
    return model;
  }

  async close(): Promise<void> {
    if (!this.head) await Promise.all([this.browser.close(), this.handlers.close()]);
    await this.teardown.unwind();
  }
}
