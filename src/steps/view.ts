import type { Json } from '../core/json.ts';
import type { GoldenCall } from '../core/match/golden-calls.ts';
import type { TrajectoryOptions } from '../core/match/trajectory.ts';
import type { Scope } from '../core/template/scope.ts';
import type { MockFields } from '../drivers/gateway/mock.ts';
import type { JudgeReply, Question } from '../drivers/model/judge.ts';
import type { Event, EventOf, Finding, ObservationType, Observed } from '../transcript/events.ts';
import type { Grade } from '../transcript/record.ts';

export interface Golden {
  /** How its file is named in messages. */
  file: string;
  /** Undefined where none is recorded for this variant. */
  calls: GoldenCall[] | undefined;
}

/** A transcript up to one check's position. Reading something that a stored one lacks throws Unrecorded. */
export interface TrialView {
  readonly scope: Scope;
  /** Undefined while goldens are being recorded. */
  readonly golden: Golden | undefined;
  readonly faultedTool: string | undefined;
  /** For a step that `nests`, and that ended well. */
  readonly nested: { rounds: number; asserts: boolean } | undefined;
  /** False where calls that were made together may lack their mark. */
  readonly knowsOrder: boolean;
  /** All of the case's mocks, as written. */
  mocks(): MockFields[];
  events<Type extends Event['type']>(type: Type): EventOf<Type>[];
  /** Those that the step's own action caused. */
  ownEvents<Type extends Event['type']>(type: Type): EventOf<Type>[];
  /** What the step's own action saw. Undefined where it failed first. */
  observed<Type extends ObservationType>(type: Type): Observed<Type> | undefined;
  world(): { initial: Json; current: Json };
  /** Whether some step of the case has a field with just this text. */
  mentions(text: string): boolean;
  /** `subject` tells apart the questions that one rubric asks at one position. */
  judge(question: Question, subject: string): Promise<JudgeReply>;
}

/** `hidden` values are masked in all that is kept of the trial. */
export type CheckFinding = Finding & { hidden?: string[] };

export type Findings = Iterable<CheckFinding> | AsyncIterable<CheckFinding>;

export interface Report extends Pick<Grade, 'accessibility' | 'delegation' | 'warnings'> {
  /** How to compare with the golden for the reported diff. That of a step which failed wins. */
  golden?: TrajectoryOptions;
}

/** What the agent has said, across sessions. */
export function answersOf(trial: TrialView): string[] {
  return trial.events('message').flatMap(({ role, content }) => (role === 'assistant' ? content : []));
}

export function streamedOf(trial: TrialView): string[] {
  return trial.events('streamed').map(({ content }) => content);
}
