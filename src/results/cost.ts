import { fields, integer, milliseconds, number, optional, type Static, text } from '../core/schema/fields.ts';
import type { Usage } from '../transcript/events.ts';

const Price = fields(
  {
    input: number('The price of a million input tokens.', { minimum: 0 }),
    output: number('The price of a million output tokens.', { minimum: 0 }),
  },
  { description: "One model's prices." },
);

export const Prices = fields(
  {
    agent: optional(Price),
    judge: optional(Price),
    currency: optional(text('A code such as EUR. Default: USD.')),
  },
  { description: 'Turns tokens into money in the reports.', atLeastOneOf: ['agent', 'judge'] },
);
export type Prices = Static<typeof Prices>;

export const Budget = fields(
  {
    maxTokens: optional(integer("The agent's and the judge's tokens together.", 1)),
    maxDurationMs: optional(milliseconds('How long the run may take.')),
  },
  {
    description: 'Stops the run, as inconclusive, once it has spent this much.',
    atLeastOneOf: ['maxTokens', 'maxDurationMs'],
  },
);
export type Budget = Static<typeof Budget>;

/** Null for a side with no price, or no count of its tokens. */
export interface Cost {
  currency: string;
  agent: number | null;
  judge: number | null;
}

export function tokensOf(usage: Usage | null | undefined): number {
  return usage ? usage.inputTokens + usage.outputTokens : 0;
}

export function costOf(
  spent: { usage: Usage | null; judgeUsage: Usage | null },
  prices: Prices | undefined,
): Cost | null {
  const side = (usage: Usage | null, price: Static<typeof Price> | undefined): number | null =>
    usage && price ? (usage.inputTokens * price.input + usage.outputTokens * price.output) / 1e6 : null;
  return prices
    ? {
        currency: prices.currency ?? 'USD',
        agent: side(spent.usage, prices.agent),
        judge: side(spent.judgeUsage, prices.judge),
      }
    : null;
}
