import { count } from '../core/wording.ts';
import { type Budget, tokensOf } from '../results/cost.ts';
import type { TrialRecord } from '../transcript/record.ts';

/** The agent answered, and did not say how many tokens that took. */
export function lacksUsage({ usage, messages }: TrialRecord): boolean {
  return !usage && messages.some(({ role }) => role === 'assistant');
}

/** Watches what a run spends. */
export class BudgetKeeper {
  /** Time is up: trials under way are dropped, since the job itself may be about to end. */
  readonly outOfTime = new AbortController();
  /** Tokens are spent: no trial starts, and those under way, which are paid for, finish. */
  readonly outOfTokens = new AbortController();
  /** Why the tokens could not be counted. */
  unmeasured: string | undefined;
  private readonly maxTokens: number;
  private readonly timer: NodeJS.Timeout | undefined;
  private tokens = 0;

  constructor({ maxTokens = Number.POSITIVE_INFINITY, maxDurationMs }: Budget = {}) {
    this.maxTokens = maxTokens;
    if (maxDurationMs === undefined) return;
    const late = new Error(`the run used up its ${maxDurationMs} ms (budget.maxDurationMs)`);
    this.timer = setTimeout(() => this.outOfTime.abort(late), maxDurationMs);
  }

  add(record: TrialRecord): void {
    const { usage, judgeUsage } = record;
    if (Number.isFinite(this.maxTokens) && lacksUsage(record)) {
      this.unmeasured ??= `budget.maxTokens cannot be measured: the agent reported no \`usage: { inputTokens, outputTokens }\` in ${record.variant}`;
      this.outOfTokens.abort(new Error(this.unmeasured));
    }
    this.tokens += tokensOf(usage) + tokensOf(judgeUsage);
    if (this.tokens < this.maxTokens) return;
    this.outOfTokens.abort(
      new Error(`the run used up its ${count(this.maxTokens, 'token')} (budget.maxTokens)`),
    );
  }

  close(): void {
    clearTimeout(this.timer);
  }
}
