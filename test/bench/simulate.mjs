// Prints the figures of docs/statistics.md, and exits with 1 where one misses its limit.
// Usage: node test/bench/simulate.mjs [RUNS]    It imports TypeScript, so it needs Node 22.18 or later.
import { compare } from '../../src/results/stats/compare.ts';
import { againstBaseline, againstCheckout, allToNone, coins, coverage, rates, times } from './simulation.js';

const runs = Number(process.argv[2] ?? 2000);
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const both = (setting) =>
  [againstBaseline, againstCheckout].map((design) => rates(design, { ...setting, runs, seed: 1 }));

function report(isMet, line) {
  console.log(`${isMet ? 'ok  ' : 'MISS'} ${line}`);
  if (!isMet) process.exitCode = 1;
}

console.log(
  'An unchanged agent: false alarms / red under the regression gate, against a baseline and a checkout',
);
for (const [name, base] of Object.entries({
  '50 at 99%': times(50, 0.99),
  '50 at 90%': times(50, 0.9),
  '40 at 100%, 10 at 70%': times(50, (i) => (i < 40 ? 1 : 0.7)),
  '50 from 50% to 100%': times(50, (i) => 0.5 + i / 98),
  '5 at 50%': times(5, 0.5),
  '50 at 50%': times(50, 0.5),
})) {
  const found = both({ base });
  // The all-to-none rule is outside the tests' α, and adds a chance that is known exactly.
  const isMet = found.every(({ alarm, red }) => alarm <= 0.05 && red <= 0.05 + allToNone(base));
  const shown = found.map(({ alarm, red }) => `${percent(alarm)} / ${percent(red)}`);
  report(isMet, `${name}: ${shown.join(', ')} (all to none alone: ${percent(allToNone(base))})`);
}

console.log('A worse agent: red under the regression gate, against a baseline and a checkout');
const oneFalls = (to) => ({ base: times(50, 1), head: times(50, (i) => (i === 0 ? to : 1)) });
for (const [name, setting, least] of [
  ['1 of 50 from 100% to 0%', oneFalls(0), 1],
  ['1 of 50 from 100% to 50%', oneFalls(0.5), 0.85],
  ['1 of 50 from 100% to 80%', oneFalls(0.8), 0],
  [
    '1 of 50 from 100% to 50%, the rest at 90%',
    { base: [1, ...times(49, 0.9)], head: [0.5, ...times(49, 0.9)] },
    0,
  ],
  ['all 50 from 95% to 85%', { base: times(50, 0.95), head: times(50, 0.85) }, 0.85],
]) {
  const [stored, { red, trials }] = both(setting);
  report(
    red >= least && (least === 0 || trials <= 650),
    `${name}: ${percent(stored.red)}, ${percent(red)} in ${Math.round(trials)} trials`,
  );
}

const shapes = [
  ...[0.2, 0.5, 0.8, 0.95, 0.99].map((p) => () => p),
  (i, m) => (i + 0.5) / m,
  (i) => (i % 5 === 0 ? 0.6 : 1),
];
const grid = [1, 2, 5, 20, 50, 200].flatMap((m) =>
  [3, 5, 10, 20].flatMap((n) =>
    [1, 3].flatMap((k) => shapes.map((shape) => ({ passRates: times(m, (i) => shape(i, m)), n, k }))),
  ),
);
const covered = grid.map((setting, seed) => coverage({ ...setting, runs, seed })).sort((a, b) => a - b);
// The lowest of so many estimates lies about three standard errors under its true value.
report(
  covered[0] >= 0.95 - 3 * Math.sqrt((0.95 * 0.05) / runs),
  `coverage over ${grid.length} settings: lowest ${percent(covered[0])}, median ${percent(covered[grid.length / 2])}`,
);

const toss = coins(1);
const score = () => ({ passed: toss(50, 0.5).replaceAll('F', '').length, scored: 50 });
const rows = times(500, () => ({ base: score(), head: score() }));
const start = performance.now();
compare(rows, 0.05);
const ms = performance.now() - start;
report(ms < 1000, `500 cases of 50 trials a side compare in ${Math.round(ms)} ms`);
