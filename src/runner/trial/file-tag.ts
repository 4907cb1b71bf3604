import { hashOf } from '../../core/hash.ts';
import type { TrialContext } from '../../steps/context.ts';
import type { Job } from '../pool.ts';

/** The hash is the one in the name of the trial's trace. */
export function fileTagOf(
  { variant: { plan }, trial, extra }: Job,
  writers: Map<string, string>,
): TrialContext['fileTag'] {
  return {
    text: `${hashOf(plan.name, 8)}-${trial}${extra?.side ? `-${extra.round}-${extra.side}` : ''}`,
    isOnlyTrial: !extra && plan.planned === 1 && plan.name === plan.case,
    writers,
  };
}
