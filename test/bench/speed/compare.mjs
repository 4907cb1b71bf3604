// Runs each work's contenders in turn, round after round, and prints medians and ratios.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { startServer } from './server.mjs';
import { WORKS } from './works.mjs';

const ROUNDS = Number(process.env.PASSK_BENCH_ROUNDS || 5);
const PEAK = `data:text/javascript,import{writeFileSync}from"node:fs";process.on("exit",()=>writeFileSync("peak",String(process.resourceUsage().maxRSS)))`;
const { names, scratch, earlier, ...programs } = JSON.parse(process.argv[2]);

/** Of the whole machine, since a browser's processes are not all waited for, less this process and its server. */
function busySeconds() {
  const { user, system } = process.cpuUsage();
  const machine = cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys, 0);
  return machine / 1e3 - (user + system) / 1e6;
}

async function measure({ name, args, env, expected, count, figures }, cwd) {
  const [busy, start] = [busySeconds(), performance.now()];
  const child = spawn(process.execPath, ['--import', PEAK, ...args], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  const [seconds, cpu] = [(performance.now() - start) / 1000, busySeconds() - busy];
  const counted = await Promise.resolve()
    .then(() => count(cwd, stdout))
    .catch(String);
  if (counted !== expected)
    throw new Error(`${name} gave ${counted}, not ${expected}:\n${(stdout + stderr).slice(-3000)}`);
  return {
    ...figures?.(cwd),
    seconds,
    cpu,
    mebibytes: Number(readFileSync(path.join(cwd, 'peak'), 'utf8')) / 1024,
  };
}

function folderOf({ files }, ...parts) {
  const folder = path.join(scratch, ...parts);
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files))
    writeFileSync(path.join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  return folder;
}

function mediansOf(runs) {
  const sorted = (key) => runs.map((run) => run[key]).sort((a, b) => a - b);
  const medians = Object.keys(runs[0]).map((key) => [key, sorted(key)[runs.length >> 1]]);
  return { ...Object.fromEntries(medians), range: [sorted('seconds')[0], sorted('seconds').at(-1)] };
}

async function besidePeers(name, setting) {
  const { contenders: contendersOf, ratios } = WORKS[name];
  const contenders = contendersOf(setting);
  const folders = contenders.map((contender, i) => folderOf(contender, name, String(i)));
  const runs = contenders.map(() => []);
  for (let round = 0; round <= ROUNDS; round++)
    for (const [i, contender] of contenders.entries()) runs[i].push(await measure(contender, folders[i]));
  const medians = runs.map((all) => mediansOf(all.slice(1)));
  for (const [i, { seconds, range, cpu, mebibytes }] of medians.entries()) {
    const wall = `${seconds.toFixed(2)} s (${range.map((end) => end.toFixed(2)).join('–')})`;
    console.log(
      `  ${contenders[i].name.padEnd(44)}${wall.padEnd(24)}${cpu.toFixed(1).padStart(5)} CPU-s${mebibytes.toFixed(0).padStart(6)} MiB`,
    );
  }
  for (const [label, ratio, { atLeast = 0, atMost = Infinity } = {}] of ratios(...medians)) {
    const goal = atLeast ? `at least ${atLeast}` : atMost < Infinity && `at most ${atMost}`;
    const verdict = goal ? ` (${goal}: ${ratio >= atLeast && ratio <= atMost ? 'met' : 'MISSED'})` : '';
    console.log(`  ${label}: ${ratio.toFixed(2)}${verdict}`);
  }
}

/** Each figure is the median of the rounds' own ratios, since a machine's speed drifts. Who goes first alternates. */
async function besideEarlier(name, setting) {
  const [now, then] = [setting, { ...setting, cli: earlier }].map(WORKS[name].contenders);
  for (const [i, contender] of now.entries()) {
    if (contender.args[0] !== setting.cli) continue;
    const sides = [contender, then[i]].map((each, side) => ({
      each,
      folder: folderOf(each, name, `${i}-${side}`),
      runs: [],
    }));
    for (let round = 0; round <= ROUNDS; round++)
      for (const { each, folder, runs } of round % 2 ? sides.toReversed() : sides)
        runs.push(await measure(each, folder));
    const [ours, theirs] = sides.map(({ runs }) => runs.slice(1));
    const ratios = ours.map((run, round) =>
      Object.fromEntries(Object.keys(run).map((key) => [key, run[key] / theirs[round][key]])),
    );
    const { seconds, range, cpu, mebibytes } = mediansOf(ratios);
    const own = mediansOf(ours);
    const time = `${own.seconds.toFixed(2)} s, ${seconds.toFixed(2)}× (${range.map((end) => end.toFixed(2)).join('–')})`;
    console.log(
      `  ${contender.name.padEnd(44)}time ${time}, CPU ${cpu.toFixed(2)}×, memory ${own.mebibytes.toFixed(0)} MiB, ${mebibytes.toFixed(2)}×`,
    );
  }
}

const server = await startServer();
console.log(
  `Node ${process.versions.node}, ${cpus().length} cores. Medians of ${ROUNDS}, after a round to warm up.`,
);
for (const name of names) {
  console.log(`\n${name}: ${WORKS[name].title}`);
  await (earlier ? besideEarlier : besidePeers)(name, { ...programs, url: server.url });
}
server.close();
