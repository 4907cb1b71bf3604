import path from 'node:path';
import { styleText } from 'node:util';
import { sum } from '../core/collections.ts';
import { clip, count, oneLine, printable } from '../core/wording.ts';
import { violatesGuardrail } from '../results/gate.ts';
import { CONFIRMING_ROUNDS } from '../results/history/gate.ts';
import type { Plan } from '../results/plan.ts';
import type { CaseResult, Results } from '../results/results.ts';
import { LATER_ROUNDS } from '../results/sequence.ts';
import { shareOf } from '../results/shards.ts';
import { FILES } from '../results/stored/folder.ts';
import type { TrialRecord } from '../transcript/record.ts';
import { baseScore, changeOf, comparisonLine, findingsOf } from './comparison.ts';
import {
  byStanding,
  duration,
  explain,
  headline,
  interval,
  keyFigures,
  rerunCommand,
  type Standing,
  score,
  scoreWithFollowUps,
  standingOf,
} from './figures.ts';
import { CHANGES_SHOWN, changeTitle, MODEL_SAW } from './model-changes.ts';
import { notesOf } from './notes.ts';
import { pathWord } from './shell.ts';

type Colour = 'green' | 'red' | 'yellow' | 'dim' | 'bold';

const MARKS: Record<Standing, [string, Colour]> = {
  passed: ['pass', 'green'],
  failed: ['FAIL', 'red'],
  inconclusive: ['OPEN', 'yellow'],
  quarantined: ['quar', 'dim'],
  flaky: ['flak', 'yellow'],
};
const UNDER_THRESHOLD: [string, Colour] = ['low ', 'yellow'];
const ROUNDS: Record<string, string> = {
  screen: "the base's agent runs beside ours",
  [CONFIRMING_ROUNDS.base]: "the base's agent has passed nothing yet",
  [LATER_ROUNDS.followUp]: 'the gate needs more evidence',
  [LATER_ROUNDS.fixCheck]: 'what used to fail may be fixed',
  [LATER_ROUNDS.history]: 'the history is short',
};
const REDRAW_MS = 100;
const HEARTBEAT_MS = 30_000;
const CASES_EXPLAINED = 20;

/** The Actions runner obeys `::command::` at the start of a line and `##[command]` anywhere in one. */
export function escapeLog(text: string): string {
  return printable(text)
    .replace(/^(\s*:):/gm, '$1\u2060:')
    .replaceAll('##[', '##\u2060[');
}

/** A live status line on a terminal, and plain lines anywhere else. */
export class ConsoleReporter {
  private readonly stream = process.stdout;
  private readonly live = this.stream.isTTY === true && !process.env.CI && process.env.TERM !== 'dumb';
  private readonly start = performance.now();
  private readonly tally = { planned: 0, ended: 0, failed: 0, errored: 0 };
  private gate: Plan['gate'] | undefined;
  private timer: NodeJS.Timeout | undefined;

  started({ variants: all, shard, gate }: Plan): void {
    this.gate = gate;
    const variants = shareOf(all, shard);
    this.tally.planned = sum(variants, ({ planned }) => planned);
    this.print(
      `passk: ${count(variants.length, 'variant')}, ${count(this.tally.planned, 'trial')}${shard ? ` (shard ${shard.index}/${shard.count})` : ''}`,
    );
    this.timer = setInterval(
      () => (this.live ? this.redraw() : this.print(this.status())),
      this.live ? REDRAW_MS : HEARTBEAT_MS,
    ).unref();
  }

  proxyStarted(hosts: string[]): void {
    this.print(escapeLog(`modelApi: model calls are forwarded to ${oneLine(hosts.join(', '))}`));
  }

  roundStarted(name: string, variants: number, trials: number): void {
    this.tally.planned += trials;
    const what = ROUNDS[name] ?? 'both sides run again what fell';
    this.print(`${name}: ${what}: ${count(variants, 'variant')}, ${count(trials, 'more trial')}`);
  }

  trialEnded({ outcome, side }: TrialRecord): void {
    this.tally.ended++;
    if (side) return;
    if (outcome === 'failed' || outcome === 'errored') this.tally[outcome]++;
  }

  variantEnded(result: CaseResult): void {
    const standing = standingOf(result);
    // Whether it fails the run is known only once it has been compared.
    const isOpen =
      this.gate === 'regression' &&
      standing === 'failed' &&
      !result.ownMinPassRate &&
      !violatesGuardrail(result);
    const [mark, colour] = isOpen ? UNDER_THRESHOLD : MARKS[standing];
    const figures = this.paint('dim', `pass^${result.k} ${interval(result.passK)}`);
    this.print(
      `${this.paint(colour, mark)} ${score(result).padStart(5)}  ${escapeLog(oneLine(result.name))}  ${figures}`,
    );
  }

  /** `folder` is where the reports are, as the user should see it. */
  finished(results: Results, folder: string): void {
    clearInterval(this.timer);
    const problems = byStanding(results.cases).filter((result) =>
      ['failed', 'inconclusive', 'flaky'].includes(standingOf(result)),
    );
    for (const result of problems.slice(0, CASES_EXPLAINED)) this.explain(result, results, folder);
    if (problems.length > CASES_EXPLAINED)
      this.print(`\n… and ${problems.length - CASES_EXPLAINED} more, in ${FILES.report}`);
    const { lead, rest } = keyFigures(results);
    const heals = results.cases
      .flatMap((result) => result.heals)
      .map(({ file, line, from, to }) =>
        oneLine(`Healed at ${file}:${line}: ${from} found nothing; use ${to}`),
      );
    const notes = [
      ...new Set(heals),
      ...[
        ...notesOf(results, 'Warning: '),
        comparisonLine(results) ?? [],
        findingsOf(results).slice(0, CASES_EXPLAINED),
      ]
        .flat()
        .map(oneLine),
    ];
    for (const change of results.modelChanges.slice(0, CHANGES_SHOWN))
      this.print(
        escapeLog(
          printable(`\n${MODEL_SAW}: ${changeTitle(change)}\n${change.diff.replace(/^/gm, '    | ')}`),
        ),
      );
    const verdict = this.paint(MARKS[results.verdict][1], `passk ${results.verdict}: ${headline(results)}`);
    this.print(['', ...notes.map(escapeLog), verdict].join('\n'));
    this.print(`${lead}${rest}\nReport: ${escapeLog(path.posix.join(folder, FILES.report))}`);
  }

  private explain(result: CaseResult, results: Results, folder: string): void {
    const indent = (block: string): string => block.replace(/^/gm, '    | ');
    const change = changeOf(result, results);
    const lines = [
      ...(change ? [result.versus?.base ? `  ${change}; base ${baseScore(result)}` : `  ${change}`] : []),
      ...(standingOf(result) === 'inconclusive' && result.errored === 0 ? [`  ${explain(result)}`] : []),
      ...result.failures
        .slice(0, 5)
        .flatMap(({ file, line, message, trials, evidence, trace }) => [
          `  ${file}:${line}  ${oneLine(clip(message, 600))} (${count(trials.length, 'trial')})`,
          ...(evidence ? [indent(printable(evidence).split('\n').slice(-20).join('\n'))] : []),
          ...(trace ? [`    trace: passk show-trace ${pathWord(path.posix.join(folder, trace))}`] : []),
        ]),
      ...result.goldenDiffs
        .slice(0, 1)
        .flatMap(({ diff, trials }) => [`  golden diff (${count(trials.length, 'trial')})`, indent(diff)]),
      ...(result.cause ? [`  ${oneLine(result.cause.message)}`] : []),
      `  again: ${rerunCommand(result, results)}`,
    ];
    this.print(
      `\n${this.paint('bold', escapeLog(oneLine(result.name)))}  ${scoreWithFollowUps(result)}\n${escapeLog(lines.join('\n'))}`,
    );
  }

  private status(): string {
    const { planned, ended, failed, errored } = this.tally;
    const trouble = `${failed > 0 ? `, ${failed} failed` : ''}${errored > 0 ? `, ${errored} errored` : ''}`;
    return `${ended}/${planned} trials${trouble}, ${duration(performance.now() - this.start)}`;
  }

  private redraw(): void {
    const filled = Math.floor((20 * this.tally.ended) / this.tally.planned);
    const line = `${'█'.repeat(filled)}${'░'.repeat(20 - filled)} ${this.status()}`;
    this.stream.write(`\r\x1b[K${line.slice(0, (this.stream.columns || 80) - 1)}`);
  }

  private paint(colour: Colour, text: string): string {
    return this.live && this.stream.hasColors() ? styleText(colour, text) : text;
  }

  private print(line: string): void {
    this.stream.write(`${this.live ? '\r\x1b[K' : ''}${line}\n`);
  }
}
