// Sizes and times report.html at 10,000 trials. Usage: node test/bench/report.mjs [CLI]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright';
import { installedBrowsers } from '../../src/drivers/browser/installed.js';

const cli = path.resolve(process.argv[2] ?? 'dist/cli.js');
const SHAPES = [
  { variants: 100, trials: 100, failEvery: 10 },
  { variants: 2000, trials: 5, failEvery: 10 },
  { variants: 1, trials: 10_000, failEvery: 1 },
];
const RUNS = 3;
const place = { file: 'a.case.yaml', line: 1 };
const createdAt = new Date().toISOString();

function writeRun(folder, { variants, trials, failEvery }) {
  const names = Array.from({ length: variants }, (_, i) => `Refund order ${i}`);
  const fields = {
    ...place,
    fault: null,
    planned: trials,
    k: 3,
    minPassRate: 1,
    quarantine: null,
    definition: '',
  };
  const planned = names.map((name) => ({ name, case: name, ...fields }));
  const plan = {
    version: 1,
    createdAt,
    gate: 'threshold',
    k: 3,
    variants: planned,
    rerunFlags: [],
    notes: [],
  };
  const lines = Array.from({ length: variants * trials }, (_, i) => {
    const fails = i % failEvery === 0;
    return JSON.stringify({
      variant: names[Math.floor(i / trials)],
      trial: i % trials,
      outcome: fails ? 'failed' : 'passed',
      attempts: 1,
      startedAt: createdAt,
      durationMs: 1500,
      failures: fails ? [{ kind: 'check', message: '`refunds` had length 2, expected 1', ...place }] : [],
      messages: ['user', 'assistant'].map((role, n) => ({
        role,
        content: 'word '.repeat(50),
        atMs: n * 99,
        session: 0,
      })),
      calls: [1, 2, 3, 4].map((atMs) => ({
        tool: 'refund',
        args: { id: i },
        atMs,
        reply: { kind: 'value', value: { ok: true } },
      })),
      worldDiff: [{ path: 'orders[0].status', before: 'pending', after: 'refunded' }],
    });
  });
  writeFileSync(path.join(folder, 'plan.json'), JSON.stringify(plan));
  writeFileSync(path.join(folder, 'trials.jsonl'), lines.join('\n'));
}

/** Until the frame after the work is drawn. */
async function timed(page, work) {
  const start = performance.now();
  await work();
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  return Math.round(performance.now() - start);
}

const browser = await chromium.launch({
  executablePath: process.env.PASSK_BROWSER || installedBrowsers()[0],
});
for (const shape of SHAPES) {
  const folder = mkdtempSync(path.join(tmpdir(), 'passk-bench-'));
  writeRun(folder, shape);
  spawnSync(process.execPath, [cli, 'report', folder, '--out', folder]);
  const file = path.join(folder, 'report.html');
  const times = { load: [], open: [], filter: [] };
  for (let i = 0; i < RUNS; i++) {
    const page = await browser.newPage();
    const openLast = () => {
      const trial = [...document.querySelectorAll('.trial')].at(-1);
      trial.closest('.case').open = true;
      trial.open = true;
      trial.scrollIntoView();
    };
    const filter = () => {
      const input = document.querySelector('input');
      input.value = 'order 0';
      input.dispatchEvent(new Event('input', { bubbles: true }));
    };
    times.load.push(await timed(page, () => page.goto(pathToFileURL(file).href)));
    times.open.push(await timed(page, () => page.evaluate(openLast)));
    times.filter.push(await timed(page, () => page.evaluate(filter)));
    await page.close();
  }
  const medians = Object.entries(times).map(
    ([name, all]) => `${name} ${all.sort((a, b) => a - b)[RUNS >> 1]} ms`,
  );
  console.log(JSON.stringify(shape), `${(statSync(file).size / 1e6).toFixed(1)} MB`, ...medians);
  rmSync(folder, { recursive: true });
}
await browser.close();
