import type { VNode } from 'preact';
import type { SuiteFigures } from '../../results/results.ts';
import type { Interval } from '../../results/stats/interval.ts';
import type { Score } from '../../results/stats/pass-k.ts';
import { interval, percent } from '../figures.ts';

const PLOT = { left: 42, top: 10, width: 366, height: 160 };
const MAX_POINTS = 40;
const MAX_LABELS = 10;

/** pass^k against k, in its 95% band. */
export function Curve({ suite, base }: { suite: SuiteFigures; base?: Interval | null }): VNode {
  const { curve, k } = suite;
  const points = evenlySpaced(curve, MAX_POINTS);
  const x = (at: number): number =>
    tenths(PLOT.left + 12 + (PLOT.width - 24) * (curve.length > 1 ? (at - 1) / (curve.length - 1) : 0.5));
  const y = (share: number): number => tenths(PLOT.top + PLOT.height * (1 - share));
  const path = (key: keyof Interval): string[] => points.map((point) => `${x(point.k)},${y(point[key])}`);
  const labelled = evenlySpaced(curve, MAX_LABELS);
  const label = labelled.map((point) => `pass^${point.k} ${interval(point)}`).join(', ');
  return (
    <svg class="curve" viewBox="0 0 420 210" role="img" aria-label={label}>
      {[0, 0.25, 0.5, 0.75, 1].map((share) => (
        <>
          <line class="grid" x1={PLOT.left} x2={PLOT.left + PLOT.width} y1={y(share)} y2={y(share)} />
          <text x={PLOT.left - 6} y={y(share) + 4} text-anchor="end">
            {percent(share)}
          </text>
        </>
      ))}
      <polygon
        class={curve.length > 1 ? 'band' : 'band lone'}
        points={[...path('upper'), ...path('lower').reverse()].join(' ')}
      />
      <polyline points={path('estimate').join(' ')} />
      {base && k <= curve.length && (
        <circle class="base" cx={x(k)} cy={y(base.estimate)} r="6">
          <title>{`base: pass^${k} ${interval(base)}`}</title>
        </circle>
      )}
      {labelled.map((point) => (
        <>
          <circle cx={x(point.k)} cy={y(point.estimate)} r="3.5">
            <title>{`pass^${point.k} ${interval(point)}`}</title>
          </circle>
          <text x={x(point.k)} y="188" text-anchor="middle">
            {point.k}
          </text>
        </>
      ))}
      <text x={PLOT.left + PLOT.width / 2} y="205" text-anchor="middle">
        k, trials in a row
      </text>
    </svg>
  );
}

function evenlySpaced<Item>(items: Item[], most: number): Item[] {
  if (items.length <= most) return items;
  return Array.from(
    { length: most },
    (_, i) => items[Math.round((i * (items.length - 1)) / (most - 1))] as Item,
  );
}

function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}

/** Passed and failed trials, above the interval of pass^k. The figures are printed beside it, so it is only decoration. */
export function Bar({ score, passK }: { score: Score | null; passK: Interval | null }): VNode {
  if (!score?.scored) return <span />;
  const [passed, from, to] = [score.passed / score.scored, passK?.lower, passK?.upper].map((share) =>
    tenths((share ?? 0) * 100),
  );
  return (
    <span class={passK ? 'bar ranged' : 'bar'} style={`--passed:${passed}%;--from:${from}%;--to:${to}%`} />
  );
}

export function Legend(): VNode {
  return (
    <p class="legend">
      <span>
        <span class="bar" style="--passed:100%" /> trials that passed
      </span>
      <span>
        <span class="bar" style="--passed:0%" /> that failed
      </span>
      <span>
        <span class="range" /> 95% interval of pass^k, on a scale of 0 to 100%
      </span>
    </p>
  );
}
