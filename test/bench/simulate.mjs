// Prints the figures of docs/measurements.md, and exits with 1 where one misses its limit.
// Usage: node test/bench/simulate.mjs [RUNS] [PART…]    It imports TypeScript, so it needs Node 22.18 or later.
import { CHANGES, coverage, redRate, times } from './simulation.js';

const runs = Number(process.argv[2] ?? 2000);
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const { none, adds, allFall, driftWithCheckout, oneFalls, undoesFix, afterBaseRuns, checkoutAlone } = CHANGES;
const QUIET = { most: 0.025 };

function report(isMet, line) {
  console.log(`${isMet ? 'ok  ' : 'MISS'} ${line}`);
  if (!isMet) process.exitCode = 1;
}

/** Each row is a name, a change, the limits on its share of red runs, and settings. */
function table(rows) {
  for (const [name, change, { least = 0, most = 1 }, settings] of rows) {
    const cells = ['healthy', 'hard'].map((suite) => redRate(change, { suite, runs, ...settings }));
    report(
      cells.every(({ red }) => least <= red && red <= most),
      `${name}: ${cells.map(({ red, trials }) => `${percent(red)}, ${Math.round(trials)}`).join(' | ')}`,
    );
  }
}

function intervals() {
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
}

const PARTS = {
  changes: () =>
    table([
      ['adds cases at 0.7 and 0.9', adds(0.7, 0.9), QUIET],
      ['model drifts 2 points', allFall(0.02), { most: 0.065 }],
      ['model drifts 5 points', allFall(0.05), {}],
      ['model drifts 5 points, with a checkout', driftWithCheckout(0.05), QUIET],
      ['adds a case at 0.3', adds(0.3), { least: 0.91 }],
      ['one 1.0 → 0', oneFalls(1, 0), { least: 1 }],
      ['one 1.0 → 0.5', oneFalls(1, 0.5), { least: 0.84 }],
      ['one 1.0 → 0.5, five shards', oneFalls(1, 0.5), { least: 0.84 }, { shards: 5 }],
      ['one 1.0 → 0.5, history of 15', oneFalls(1, 0.5, 15), {}],
      ['one 1.0 → 0.5, history of 5', oneFalls(1, 0.5, 5), {}],
      ['one 1.0 → 0.5, a checkout and no history', checkoutAlone(1, 0.5), { least: 0.75 }],
      ['one 1.0 → 0.8', oneFalls(1, 0.8), {}],
      ['one 0.9 → 0.5', oneFalls(0.9, 0.5), { least: 0.66 }],
      ['one 0.45 → 0', oneFalls(0.45, 0), { least: 0.98 }],
      ['all fall 10 points', allFall(0.1), { least: 0.95 }],
      ['a fix is merged, then undone', undoesFix, { least: 0.99 }],
    ]),
  unchanged: () =>
    table([
      ['50 variants', none, QUIET],
      ['10 variants', none, QUIET, { variants: 10 }],
      ['200 variants', none, QUIET, { variants: 200 }],
      ['five shards', none, QUIET, { shards: 5 }],
      ['5% of trials error', none, QUIET, { errors: 0.05 }],
      ['a checkout and no history', checkoutAlone(), { most: 0.05 }],
      ["the base branch's first run", afterBaseRuns(0), {}, { onBase: true }],
      ["the base branch's second run", afterBaseRuns(1), QUIET, { onBase: true }],
      ['after one run of the base branch', afterBaseRuns(1), QUIET],
      ['after two', afterBaseRuns(2), QUIET],
    ]),
  intervals,
};

console.log('Red runs and mean trials: a healthy suite | a hard one');
for (const name of process.argv.length > 3 ? process.argv.slice(3) : Object.keys(PARTS)) PARTS[name]();
