import { randomBytes } from 'node:crypto';
import { untilAborted } from '../../core/deadline.ts';
import type { Json, JsonObject } from '../../core/json.ts';
import type { TrajectoryOptions } from '../../core/match/trajectory.ts';
import { Scope } from '../../core/template/scope.ts';
import { Conversation } from '../../drivers/agent/conversation.ts';
import type { TraceMode } from '../../drivers/browser/config.ts';
import type { LocatorMemory } from '../../drivers/browser/heal/memory.ts';
import { BrowserSession } from '../../drivers/browser/session.ts';
import type { Databases } from '../../drivers/db/databases.ts';
import { TrialHandlers } from '../../drivers/gateway/handlers/trial.ts';
import { Toolbox } from '../../drivers/gateway/toolbox.ts';
import { Judge } from '../../drivers/model/judge.ts';
import type { Model } from '../../drivers/model/model.ts';
import type { Span } from '../../drivers/telemetry/span.ts';
import { Topology } from '../../drivers/telemetry/topology.ts';
import type { AccessibilityFinding, Judgement, Usage } from '../../results/record.ts';
import { addUsage } from '../../results/tally.ts';
import type { Golden, TrialContext, TrialSettings } from '../../steps/context.ts';
import type { Variant } from '../../suite/model.ts';
import { Findings } from '../findings.ts';
import type { Admission, Job } from '../pool.ts';
import type { Resources } from '../resources.ts';
import { AgentLink } from './agent-link.ts';
import { fileTagOf } from './file-tag.ts';
import { supply } from './inputs.ts';
import { StepRunner } from './step-runner.ts';
import { TimeLimit } from './time-limit.ts';
import { traceOptionsOf } from './traces.ts';

export interface RunContext {
  resources: Resources;
  /** Aborts when the run is stopped. */
  stop: AbortSignal;
  admission?: Admission;
  recordGolden: boolean;
  trace: TraceMode;
  /** The results folder. */
  out: string;
}

/** One attempt at a trial: its own World, variables and conversation, from set-up to the last assertion. */
export class Attempt implements TrialContext {
  readonly variant: Variant;
  readonly trial: number;
  readonly scope: Scope;
  readonly tools: Toolbox;
  readonly handlers: TrialHandlers;
  readonly golden: Golden | undefined;
  readonly findings = new Findings();

  readonly clock: () => number;
  readonly conversation: Conversation;
  readonly browser: BrowserSession;
  readonly locators: LocatorMemory;
  readonly databases: Databases;
  readonly topology = new Topology();
  readonly accessibility: AccessibilityFinding[] = [];
  readonly agent = new AgentLink();
  readonly verdicts: Judgement[] = [];
  readonly warnings = new Set<string>();
  readonly masks: TrialContext['masks'] = [];
  readonly collections = new Map<string, Json[]>();
  readonly fileTag: TrialContext['fileTag'];
  judgeUsage: Usage | null = null;
  settings: TrialSettings;
  /** The run stopped while it waited for its turn. */
  isDropped = false;
  goldenOptions: TrajectoryOptions | undefined;
  /** On the clock of `performance`. Time spent waiting for its turn moves it on. */
  private start = performance.now();
  private readonly run: RunContext;
  private readonly limit: TimeLimit;
  private readonly steps: StepRunner;

  constructor({ variant, trial, extra }: Job, run: RunContext, locators: LocatorMemory) {
    this.variant = variant;
    this.trial = trial;
    this.run = run;
    this.locators = locators;
    this.databases = run.resources.databases;
    this.clock = () => Math.round(performance.now() - this.start);
    this.conversation = new Conversation(this.clock);
    this.settings = variant.settings;
    this.limit = new TimeLimit(variant.settings.timeoutMs, this.conversation, run.stop);
    this.steps = new StepRunner(this, this.limit);
    this.fileTag = fileTagOf({ variant, trial, extra });
    this.browser = new BrowserSession(run.resources.browser, {
      trace: traceOptionsOf({ variant, trial }, run.trace),
      startTimeoutMs: variant.settings.startTimeoutMs,
      settings: variant.settings.browser,
    });
    this.golden = run.recordGolden ? undefined : variant.golden;
    this.scope = new Scope(
      [['trial', { id: randomBytes(6).toString('hex'), index: trial }], ...variant.values],
      variant.declared,
      { typed: variant.typed },
    );
    this.handlers = new TrialHandlers(run.resources.handlers, {
      startTimeoutMs: variant.settings.startTimeoutMs,
      offClock: (work) => this.limit.offClock(work),
    });
    this.tools = new Toolbox({
      tools: variant.tools,
      fault: variant.fault,
      callLimit: variant.settings.toolCallLimit,
      clock: this.clock,
      onUnserved: (message, tool) =>
        this.steps.site(this.steps.current, 'check').fail(message, { like: `unserved ${tool}` }),
      onFatal: (error) => this.limit.abort(error),
    });
  }

  get startedAt(): Date {
    return new Date(Date.now() - this.clock());
  }

  get signal(): AbortSignal {
    return this.limit.signal;
  }

  /** Undefined for a variant with no fault. */
  get fired(): boolean | undefined {
    return this.variant.fault && this.tools.calls.some(({ fault }) => fault);
  }

  liveSpans(): Promise<Span[]> {
    return this.limit.offClock(() => this.agent.liveSpans(this));
  }

  judge(): Judge {
    return this.metered(this.run.resources.model(this.variant, this.variant.judge?.fields, 'the judge'));
  }

  vision(): Judge | undefined {
    const { vision } = this.settings.browser;
    return vision && this.metered(this.run.resources.model(this.variant, vision, 'the vision model'));
  }

  private metered(model: Model): Judge {
    const ask: typeof model.ask = (request, signal) => this.limit.offClock(() => model.ask(request, signal));
    return new Judge({ ask }, (usage) => {
      this.judgeUsage = addUsage(this.judgeUsage, usage);
    });
  }

  async live(): Promise<void> {
    const onStop = (): void => this.limit.abort(this.run.stop.reason);
    this.run.stop.addEventListener('abort', onStop);
    try {
      const isSetUp = (await this.setUp()) && (await this.takeTurn());
      if (isSetUp) await this.steps.runInOrder();
      // The agent goes first: a late call must not slip past the assertions about the whole trial.
      await this.agent.release();
      this.tools.close();
      await this.handlers.close(this.signal.aborted);
      if (isSetUp && !this.run.stop.aborted) await this.steps.conclude();
      const inbox = this.agent.spans?.inbox;
      if (inbox && this.findings.failures.length === 0)
        await this.steps.guarded('check', this.variant.place.at('name'), async () => inbox.confirm());
    } finally {
      this.agent.spans?.close();
      this.run.stop.removeEventListener('abort', onStop);
    }
  }

  private async setUp(): Promise<boolean> {
    const { variant, scope, steps } = this;
    for (const rule of variant.place.source.runbook?.rules ?? [])
      await steps.guarded('action', rule.place, async () => supply(rule, variant, scope));
    return !this.findings.has('action') && steps.guarded('action', steps.current, () => this.connect());
  }

  private async takeTurn(): Promise<boolean> {
    const since = performance.now();
    this.isDropped = (await this.run.admission?.()) === false;
    this.start += performance.now() - since;
    return !this.isDropped;
  }

  private async connect(): Promise<void> {
    const { world, settings, needs } = this.variant;
    const { resources } = this.run;
    const outage = await resources.outage();
    if (outage) throw outage;
    this.tools.seed(world.templated ? (this.scope.render(world.seed) as JsonObject) : world.seed);
    if (settings.baseUrl) this.settings = { ...settings, baseUrl: this.scope.text(settings.baseUrl) };
    // Before the trial's clock starts, so that a slow launch is not held against the first step.
    if (needs.has('browser')) await untilAborted(this.browser.start(), this.signal);
    await this.agent.connect(this, resources, {
      offClock: (work) => this.limit.offClock(work),
      onUsage: (usage) => {
        this.conversation.usage = addUsage(this.conversation.usage, usage);
      },
    });
  }
}
