import { StepFailure, Unavailable, Unrecorded } from '../core/errors.ts';
import { hashOf } from '../core/hash.ts';
import { type Json, type JsonObject, stringsIn } from '../core/json.ts';
import { renderFields } from '../core/schema/validate.ts';
import { MASK, MissingSecret, redact } from '../core/secrets/secrets.ts';
import type { Scope } from '../core/template/scope.ts';
import { code } from '../core/wording.ts';
import type { MockFields } from '../drivers/gateway/mock.ts';
import type { JudgeReply, Question } from '../drivers/model/judge.ts';
import type { CallBounds } from '../steps/define.ts';
import type { Golden, Report, TrialView } from '../steps/view.ts';
import { checkId, usesPrivateValue } from '../suite/identity/identity.ts';
import { type Step, titleOf, type Variant } from '../suite/model.ts';
import type { Event, EventOf, ObservationType, Observed } from '../transcript/events.ts';
import type { CheckResult, Failure, Grade, Judgement } from '../transcript/record.ts';
import { findingOf, MAX_FAILURES, shortened } from './failures.ts';
import type { PlacedStep } from './placement.ts';
import { Restorable, type TranscriptReader } from './reader.ts';
import { unseenTools } from './unseen.ts';

/** A loop can repeat a check without end. Past this many, a result counts and is not listed. */
const MAX_LISTED = 1000;

export interface GradingOptions {
  variant: Variant;
  /** Undefined while goldens are being recorded. */
  golden: Golden | undefined;
  /** Every call that was made together with another is marked so. */
  knowsOrder: boolean;
  askJudge(question: Question): Promise<JudgeReply>;
  /** An earlier grade of the same transcript. Its verdicts are used again, and so are results that cannot be worked out. */
  earlier?: Grade;
}

type Findings = NonNullable<CheckResult['findings']>;

/** Runs one attempt's checks, and gathers what they give beside their findings. */
export class CheckRunner {
  readonly results: CheckResult[] = [];
  readonly verdicts: Judgement[] = [];
  readonly reports: (Report & { hasFailed: boolean })[] = [];
  /** What guardrails detected. */
  readonly hidden: string[] = [];
  /** A report could not be made from what was stored. */
  lacksReport = false;
  private readonly reader: TranscriptReader;
  private readonly options: GradingOptions;
  private judgeOutage: Unavailable | undefined;

  constructor(reader: TranscriptReader, options: GradingOptions) {
    this.reader = reader;
    this.options = options;
  }

  /** `acted` is what the step's own observation has already found. */
  async run(
    placed: PlacedStep,
    kind: Failure['kind'],
    part: 'check' | 'checkLimits',
    acted: Findings,
  ): Promise<Findings> {
    const { step, position } = placed;
    const { declaration, place } = step;
    const id =
      part === 'check'
        ? checkId(step, this.options.variant)
        : `${checkId(step, this.options.variant)}-limits`;
    let findings: Findings = [];
    try {
      if (declaration.act && placed.own === undefined)
        throw new Unrecorded('an observation that the trial did not make');
      const view = this.viewOf(placed);
      const fields =
        step.templated && declaration[part]
          ? (renderFields(step.fields, declaration.fields, view.scope) as JsonObject)
          : step.fields;
      try {
        for await (const finding of declaration[part]?.(fields, view) ?? []) {
          this.hidden.push(...(finding.hidden ?? []));
          if (findings.length < MAX_FAILURES) findings.push({ kind, ...shortened(finding) });
        }
        if (part === 'check') findings.push(...this.unseen(declaration.bounds?.(fields) ?? []));
      } finally {
        this.report(() => declaration.report?.(fields, view, findings.length > 0), findings.length > 0);
      }
    } catch (error) {
      if (error instanceof Unrecorded || error instanceof MissingSecret)
        findings = this.asBefore(id, placed) ?? [...findings, lacking(error, this.options.variant)];
      // A limit that cannot be read, as where a variable was never set, has not been broken.
      else if (part === 'check' || !(error instanceof StepFailure)) {
        const finding = findingOf(error);
        findings.push({ kind: finding.kind ?? kind, ...shortened(finding) });
      }
    }
    const all = [...acted, ...findings];
    if (this.results.length < MAX_LISTED) {
      const { file, line } = place.position();
      this.results.push({
        id,
        title: titleOf(step),
        file,
        line,
        after: position,
        undecided: (all.length === 0 && (part === 'checkLimits' || this.wasCutShort(placed))) || undefined,
        findings: all.length > 0 ? all : undefined,
      });
    }
    return findings;
  }

  /** What a check would find, where that does not count. */
  async preview(placed: PlacedStep): Promise<string | undefined> {
    const { declaration, fields } = placed.step;
    try {
      const view = this.viewOf(placed);
      const rendered = renderFields(fields, declaration.fields, view.scope) as JsonObject;
      for await (const { like, message } of declaration.check?.(rendered, view) ?? []) return like ?? message;
    } catch (error) {
      if (!(error instanceof Unrecorded || error instanceof StepFailure)) throw error;
    }
    return undefined;
  }

  /** For a step whose findings do not count, as under a fault. */
  reportOnly(placed: PlacedStep): void {
    const { declaration, fields } = placed.step;
    this.report(() => declaration.report?.(fields, this.viewOf(placed), false), false);
  }

  /** An error, since a failure that the base branch shares would be excused. */
  private unseen(bounds: CallBounds[]): Findings {
    if (bounds.length === 0) return [];
    const all = <Type extends 'tools' | 'call'>(type: Type): EventOf<Type>[] =>
      this.reader.asStored(type, 0, Number.POSITIVE_INFINITY);
    return unseenTools(bounds, all('tools')[0], all('call')).map((finding) => ({
      kind: 'error',
      ...shortened(finding),
    }));
  }

  /** The step's own action broke off. */
  private wasCutShort({ step, own, position, nested }: PlacedStep): boolean {
    if (own === undefined) return false;
    if (step.declaration.nests) return !nested;
    return this.reader
      .asStored('failure', own, position)
      .some(({ cause }) => cause === 'action' || cause === 'agent' || cause === 'error');
  }

  private report(make: () => Report | undefined, hasFailed: boolean): void {
    try {
      const report = make();
      if (report) this.reports.push({ ...report, hasFailed });
    } catch (error) {
      if (!(error instanceof Unrecorded)) throw error;
      this.lacksReport = true;
    }
  }

  /** The findings of the very same check, from when the real values were at hand. */
  private asBefore(id: string, { step, position }: PlacedStep): Findings | undefined {
    const { checks = [], verdicts = [] } = this.options.earlier ?? {};
    const index = checks.findIndex((result) => result.id === id && result.after === position);
    if (index < 0 || usesPrivateValue(step, this.options.variant)) return undefined;
    for (const verdict of verdicts)
      if (verdict.check === index) this.verdicts.push({ ...verdict, check: this.results.length });
    return checks[index]?.findings ?? [];
  }

  private viewOf({ step, own, position, horizon, nested }: PlacedStep): TrialView {
    const { reader } = this;
    const { variant, golden, knowsOrder } = this.options;
    const ownEvents: TrialView['ownEvents'] = (type) =>
      reader.between(type, own ?? position, position).filter((event) => event.step === own);
    // A step's templates were filled in before it captured anything.
    const scope = reader.scopeAt(own ?? position);
    return {
      scope,
      golden,
      faultedTool: variant.fault?.tool,
      nested,
      knowsOrder,
      mocks: () =>
        variant.steps.flatMap(({ declaration, fields }) =>
          declaration.servesTool === 'mock' ? (fields as MockFields) : [],
        ),
      events: (type) =>
        reader
          .between(type, 0, type === 'spans' ? position : horizon)
          .filter((event) => isVisibleTo(step, event, scope)),
      ownEvents,
      observed: <Type extends ObservationType>(type: Type) =>
        (ownEvents(type)[0] as { data?: Observed<Type> } | undefined)?.data,
      world: () => reader.worldAt(horizon),
      mentions: (text) =>
        variant.steps.some(({ fields }) =>
          [...stringsIn(fields)].some(([written]) => written.normalize() === text),
        ),
      judge: (question, subject) => this.judge(question, subject, horizon),
    };
  }

  /** A question is known by where it is asked. A hash of what it quotes could give away a masked value. */
  private async judge(question: Question, subject: string, horizon: number): Promise<JudgeReply> {
    const seen = (['message', 'call'] as const).map((type) => this.reader.asStored(type, 0, horizon).length);
    const key = hashOf([question.type, redact(question.rubric ?? ''), subject, seen], 12);
    const { pass, reason } =
      this.options.earlier?.verdicts?.find((verdict) => verdict.question === key) ??
      (await this.ask(question));
    this.verdicts.push({
      rubric: question.rubric ?? question.type,
      pass,
      reason,
      question: key,
      check: this.results.length,
    });
    return { pass, reason };
  }

  /** A judge that is down has had its retries, so it is not asked again. */
  private async ask(question: Question): Promise<JudgeReply> {
    if (this.judgeOutage) throw this.judgeOutage;
    return this.options.askJudge(question).catch((error) => {
      if (error instanceof Unavailable) this.judgeOutage = error;
      throw error;
    });
  }
}

/** A handoff or an output is seen only by a check that names it, so that `modelApi` changes no other check and no golden. */
function isVisibleTo({ declaration, fields, templated }: Step, event: Event, scope: Scope): boolean {
  if (event.type !== 'call' || !event.move) return true;
  const written = templated ? renderFields(fields, declaration.fields, scope) : fields;
  return (
    !declaration.readsGolden && [...stringsIn(written as Json)].some(([text]) => text.endsWith(event.tool))
  );
}

function lacking(error: Error, variant: Variant): Findings[number] {
  return {
    kind: 'error',
    message: `this check cannot be graded: ${whatIsMissing(error, variant)}`,
    like: 'unrecorded',
  };
}

function whatIsMissing(error: Error, { given }: Variant): string {
  const { message } = error;
  if (error instanceof MissingSecret) return message;
  if (error instanceof Restorable) return `it needs ${message}, or run the case again`;
  const name = Object.keys(given).find((each) => given[each] === MASK && message.endsWith(code(each)));
  const fix = name === undefined ? 'run the case again' : `give it again with ${code(`--var ${name}=…`)}`;
  return `it needs ${message}; ${fix}`;
}
