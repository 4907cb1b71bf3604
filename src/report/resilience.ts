import { recovers } from '../results/analyse.ts';
import type { CaseResult, ModeResilience, Results, ToolResilience } from '../results/results.ts';
import { hasRegressed } from './comparison.ts';
import { byStanding, STANDING_ICONS, type Standing, standingOf } from './figures.ts';

export interface ModeCell {
  /** Such as "❌ 0/5, wrote twice (base 5/5)". */
  text: string;
  standing: Standing;
  /** Of the variants that give the cell its standing, the one that recovered least. */
  worst: CaseResult | undefined;
}

/** How a tool stands under one fault mode. */
export function modeCell({ cases, resilience, comparison }: Results, tool: string, mode: string): ModeCell {
  const find = (tools: ToolResilience[] = []): ModeResilience | undefined =>
    tools.find((known) => known.tool === tool)?.modes.find((known) => known.mode === mode);
  const [now, before] = [find(resilience), find(comparison?.resilience)];
  if (!now) return { text: '–', standing: 'inconclusive', worst: undefined };
  const variants = byStanding(cases.filter(({ fault }) => fault?.tool === tool && fault.mode === mode));
  const { fired, recovered, rate } = now;
  const unmet = variants.find((variant) => !recovers(variant) || hasRegressed(variant));
  const standing =
    fired === 0 ? 'inconclusive' : unmet ? standingOf(unmet) : recovered < fired ? 'flaky' : 'passed';
  const [worst] = variants
    .filter((variant) => !unmet || standingOf(variant) === standingOf(unmet))
    .sort((a, b) => recoveredShare(a) - recoveredShare(b));
  const label = unmet && worst?.status === 'failed' && worst.failures.find((failure) => failure.label)?.label;
  const unscored = variants.some(({ notExercised }) => notExercised) ? 'not exercised' : 'not scored';
  const figures = fired === 0 ? unscored : `${recovered}/${fired}${label ? `, ${label}` : ''}`;
  const base =
    before?.rate && rate?.estimate !== before.rate.estimate
      ? ` (base ${before.recovered}/${before.fired})`
      : '';
  return { text: `${STANDING_ICONS[standing]} ${figures}${base}`, standing, worst };
}

function recoveredShare({ recovery }: CaseResult): number {
  return recovery?.fired ? recovery.recovered / recovery.fired : 1;
}
