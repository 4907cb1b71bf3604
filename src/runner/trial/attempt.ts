import { onAbort, untilAborted } from '../../core/deadline.ts';
import { Unavailable } from '../../core/errors.ts';
import { hashOf } from '../../core/hash.ts';
import type { LoggedRequest } from '../../core/http/log.ts';
import { absoluteUrl } from '../../core/http/url.ts';
import type { Json, JsonObject } from '../../core/json.ts';
import type { Mask } from '../../core/secrets/mask.ts';
import { Scope } from '../../core/template/scope.ts';
import { Conversation } from '../../drivers/agent/conversation.ts';
import type { TraceMode } from '../../drivers/browser/config.ts';
import { LocatorMemory } from '../../drivers/browser/heal/memory.ts';
import { BrowserSession } from '../../drivers/browser/session.ts';
import type { StorageState } from '../../drivers/browser/storage.ts';
import type { Databases } from '../../drivers/db/databases.ts';
import { TrialHandlers } from '../../drivers/gateway/handlers/trial.ts';
import { Toolbox } from '../../drivers/gateway/toolbox.ts';
import { Judge } from '../../drivers/model/judge.ts';
import type { Model } from '../../drivers/model/model.ts';
import { ModelTraffic } from '../../drivers/model/proxy/trial.ts';
import { Tape } from '../../drivers/model/replay/tape.ts';
import type { Span } from '../../drivers/telemetry/span.ts';
import type { TrialContext, TrialSettings } from '../../steps/context.ts';
import type { Suite } from '../../suite/load.ts';
import type { Variant } from '../../suite/model.ts';
import { usesModelApi } from '../../suite/model-api.ts';
import { locatorFileOf } from '../../suite/recorded/locators.ts';
import { addUsage, GATHER_MS, type Usage } from '../../transcript/events.ts';
import type { Conditions, Outcome } from '../../transcript/record.ts';
import type { RecordedTrial } from '../../transcript/recording.ts';
import { Transcript } from '../../transcript/transcript.ts';
import type { GoldenRecorder } from '../golden-recorder.ts';
import type { LocatorRecorder } from '../locator-recorder.ts';
import type { Admission, Job } from '../pool.ts';
import type { Resources } from '../resources.ts';
import { AgentLink } from './agent-link.ts';
import { fileTagOf } from './file-tag.ts';
import { supply } from './inputs.ts';
import type { ScreenshotAllowance } from './screenshot.ts';
import { StepRunner } from './step-runner.ts';
import { TimeLimit } from './time-limit.ts';
import { declaresSecrets, traceOptionsOf } from './traces.ts';

export interface RunContext {
  resources: Resources;
  /** Aborts when the run is stopped. */
  stop: AbortSignal;
  admission?: Admission;
  trace: TraceMode;
  /** Starts the name of the trace, for a trial that is not the case's own. */
  traceLabel?: string;
  /** The results folder. */
  out: string;
  /** What is known of elements, by the file that holds it. */
  locators: Suite['locators'];
  recorders?: { golden?: GoldenRecorder; locators?: LocatorRecorder };
  screenshots?: ScreenshotAllowance;
  /** The trial whose model replies this one gets. */
  recorded?: RecordedTrial;
  /** Gives the cookies and storage that the trial starts with, where its case has a `browser.session`. */
  signIn?(trial: TrialContext): Promise<StorageState | undefined>;
  /** Why the trial must not run. */
  refusal?: string;
  /** Is given the last attempt's tape, and what must be masked in it. */
  onTape?(tape: Tape, masks: readonly Mask[], outcome: Outcome): void;
  /** Is told of a tool call that comes after the trial has ended. */
  onLateCall?(tool: string): void;
}

/** One attempt at a trial: it has its own World, variables and conversation, and records a transcript. */
export class Attempt implements TrialContext {
  readonly variant: Variant;
  readonly trial: number;
  readonly transcript = new Transcript();
  readonly tape: Tape;
  readonly conversation: Conversation;
  readonly traffic: ModelTraffic | undefined;
  readonly scope: Scope;
  readonly tools: Toolbox;
  readonly handlers: TrialHandlers;
  readonly browser: BrowserSession;
  readonly locators: LocatorMemory;
  readonly databases: Databases;
  readonly agent = new AgentLink();
  readonly requests: LoggedRequest[] = [];
  readonly collections = new Map<string, Json[]>();
  readonly steps: StepRunner;
  judgeUsage: Usage | null = null;
  settings: TrialSettings;
  /** The run stopped while it waited for its turn. */
  isDropped = false;
  private readonly job: Job;
  private readonly context: RunContext;
  private readonly limit: TimeLimit;
  /** Replies wait for calls made together with their own, where their order is compared. */
  private readonly gathers: boolean;

  constructor(job: Job, context: RunContext) {
    const { variant, trial } = job;
    const { settings, place, needs, fault } = variant;
    const { resources, recorders } = context;
    const { transcript } = this;
    this.variant = variant;
    this.trial = trial;
    this.job = job;
    this.context = context;
    this.databases = resources.databases;
    this.settings = settings;
    this.tape = new Tape(context.recorded);
    this.conversation = new Conversation(transcript, this.tape.seed);
    this.limit = new TimeLimit(settings.timeoutMs, this.conversation, context.stop);
    this.steps = new StepRunner(this, variant, this.limit);
    this.browser = new BrowserSession(resources.browser, {
      trace: traceOptionsOf(job, context.trace),
      startTimeoutMs: settings.startTimeoutMs,
      settings: settings.browser,
    });
    this.locators = new LocatorMemory({
      recorded:
        (settings.browser.heal !== false && context.locators.get(locatorFileOf(place.source.file))) ||
        new Map(),
      isRecording: recorders?.locators !== undefined,
      // A password that is typed, or a stored session, becomes a secret only as the trial runs.
      usesSecrets: () => declaresSecrets(variant) || this.browser.showsSecret,
    });
    this.scope = new Scope(variant.values, variant.declared, {
      typed: variant.typed,
      onChange: (name, value) =>
        transcript.add('variable', { name, data: value === undefined ? {} : { [name]: value } }),
    });
    this.handlers = new TrialHandlers(resources.handlers, {
      startTimeoutMs: settings.startTimeoutMs,
      offClock: (work) => this.limit.offClock(work),
    });
    this.gathers = needs.has('order') || (recorders?.golden !== undefined && !fault);
    this.tools = new Toolbox({
      tools: variant.tools,
      fault,
      callLimit: settings.toolCallLimit,
      transcript,
      gatherMs: this.gathers ? GATHER_MS : 0,
      onHeld: (ms) => this.limit.extend(ms),
      onUnserved: (message, tool) =>
        this.steps.record('call', this.steps.current, { message, like: `unserved ${tool}` }),
      onFatal: (error) => this.limit.abort(error),
    });
    this.traffic = usesModelApi(variant)
      ? new ModelTraffic({
          transcript,
          tools: this.tools,
          tape: this.tape,
          fault,
          wiring: () => this.agent.wiring(),
          offClock: (work) => this.limit.offClock(work),
          onBypass: (message) => this.steps.record('mistake', this.steps.current, { message }),
          onFatal: (error) => this.limit.abort(error),
        })
      : undefined;
  }

  get signal(): AbortSignal {
    return this.limit.signal;
  }

  get fileTag(): TrialContext['fileTag'] {
    return fileTagOf(this.job, this.context.resources.fileWriters);
  }

  get conditions(): Conditions {
    const { timeoutMs, stepTimeoutMs, toolCallLimit } = this.settings;
    return { timeoutMs, stepTimeoutMs, toolCallLimit, usedMs: this.limit.usedMs, gathered: this.gathers };
  }

  readonly abort = (error: unknown): void => this.limit.abort(error);

  liveSpans(): Promise<Span[]> {
    return this.limit.offClock(() => this.agent.liveSpans(this));
  }

  judge(): Judge {
    return this.metered(this.context.resources.model(this.variant, this.variant.judge?.fields, 'the judge'));
  }

  vision(): Judge | undefined {
    const { vision } = this.settings.browser;
    return vision && this.metered(this.context.resources.model(this.variant, vision, 'the vision model'));
  }

  async run(): Promise<void> {
    const { steps, context } = this;
    const stopListening = onAbort(context.stop, () => this.limit.abort(context.stop.reason));
    try {
      const isSetUp = (await this.setUp()) && (await this.takeTurn());
      if (isSetUp) await this.runSteps();
      else this.transcript.add('stop', {});
      // The agent goes first, so that a call which it makes after its answer is recorded.
      await this.agent.release();
      this.conversation.endTurn();
      this.tools.close();
      await this.handlers.close(this.signal.aborted);
      // A limit on tool calls can be passed after the last step.
      if (isSetUp && !steps.isCutShort)
        await steps.guarded('action', steps.current, () => this.signal.throwIfAborted());
      await steps.guarded('doubt', this.variant.place.at('name'), () => this.agent.spans?.inbox?.confirm());
    } finally {
      this.agent.spans?.close();
      stopListening();
    }
  }

  private async runSteps(): Promise<void> {
    const { backends } = this.context.resources;
    const isOther = Number(this.variant.backends.length === 0);
    backends.others += isOther;
    await this.steps.run().finally(() => {
      backends.others -= isOther;
    });
  }

  private metered(model: Model): Judge {
    const ask: typeof model.ask = (request, signal) =>
      this.limit.offClock(() =>
        this.traffic ? this.tape.ask(model, request, signal) : model.ask(request, signal),
      );
    return new Judge({ ask }, (usage) => {
      this.judgeUsage = addUsage(this.judgeUsage, usage);
    });
  }

  private async setUp(): Promise<boolean> {
    const { variant, scope, steps } = this;
    scope.set('trial', { id: hashOf(this.tape.seed, 12), index: this.trial });
    let isSupplied = true;
    for (const rule of variant.place.source.runbook?.rules ?? [])
      isSupplied =
        (await steps.guarded('action', rule.place, () => supply(rule, variant, scope))) && isSupplied;
    return isSupplied && steps.guarded('action', steps.current, () => this.connect());
  }

  private async takeTurn(): Promise<boolean> {
    this.isDropped = (await this.transcript.paused(async () => this.context.admission?.())) === false;
    return !this.isDropped;
  }

  private async startBrowser(): Promise<void> {
    const { browser, scope, settings } = this;
    browser.signedIn = await this.transcript.paused(async () => this.context.signIn?.(this));
    await browser.start();
    const headers = settings.browser.extraHTTPHeaders;
    if (headers)
      await browser.addPrivateHeaders(
        absoluteUrl('/', settings.baseUrl),
        Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, scope.text(value)])),
      );
  }

  private async connect(): Promise<void> {
    const { world, settings, needs } = this.variant;
    const { resources, onLateCall = () => {} } = this.context;
    if (this.context.refusal) throw new Unavailable(this.context.refusal, { retry: false });
    const outage = await resources.outage();
    if (outage) throw outage;
    this.tools.seed(world.templated ? (this.scope.render(world.seed) as JsonObject) : world.seed);
    if (settings.baseUrl) this.settings = { ...settings, baseUrl: this.scope.text(settings.baseUrl) };
    // Before the trial's clock starts, so that a slow launch is not held against the first step.
    if (needs.has('browser')) await untilAborted(this.startBrowser(), this.signal);
    await this.agent.connect(this, resources, onLateCall, {
      offClock: (work) => this.limit.offClock(work),
      onUsage: (usage) => {
        this.conversation.usage = addUsage(this.conversation.usage, usage);
      },
    });
  }
}
