import { clip, count } from '../../core/wording.ts';
import { tokensOf } from '../../results/cost.ts';
import type { CaseResult, FailureGroup } from '../../results/results.ts';
import { baseScore, changeOf, hasRegressed } from '../comparison.ts';
import {
  byStanding,
  explain,
  interval,
  mainFailure,
  percent,
  rerunCommand,
  STANDING_ICONS,
  score,
  spent,
  standingOf,
  trialList,
} from '../figures.ts';
import { pathWord } from '../shell.ts';
import {
  type Block,
  code,
  dotted,
  fenced,
  folded,
  type Inline,
  link,
  message,
  paragraph,
  strong,
  table,
  text,
} from './nodes.ts';
import { leftOut, type View } from './view.ts';

const NAME_CHARACTERS = 120;
const WHY_CHARACTERS = 240;
const FAILURES_PER_CASE = 5;

function needingAttention({ results }: View): CaseResult[] {
  return byStanding(results.cases).filter((result) => standingOf(result) !== 'passed');
}

export function problemTable(view: View): Block[] {
  const problems = needingAttention(view);
  if (problems.length === 0) return [];
  const rows = problems
    .slice(0, view.room.problems)
    .map((result) => [...figuresOf(result, view), why(result, view)]);
  return [table([...headerOf(view), 'why'], rows), ...leftOut(problems, view.room.problems, 'case')];
}

export function passingCases(view: View): Block[] {
  const passing = view.results.cases.filter((result) => !result.fault && standingOf(result) === 'passed');
  const rows = passing.slice(0, view.room.passing).map((result) => figuresOf(result, view));
  return folded(count(passing.length, 'passing case'), [
    ...(rows.length > 0 ? [table(headerOf(view), rows)] : []),
    ...leftOut(passing, view.room.passing, 'case'),
  ]);
}

export function failureDetails(view: View): Block[] {
  const failing = needingAttention(view).filter(({ failures }) => failures.length > 0);
  const blocks = failing.slice(0, view.room.details).flatMap(({ name, failures }): Block[] => [
    paragraph(strong(clip(name, NAME_CHARACTERS))),
    {
      type: 'list',
      spread: false,
      children: failures.slice(0, FAILURES_PER_CASE).map((failure) => failureItem(failure, view)),
    },
    ...leftOut(failures, FAILURES_PER_CASE, 'failure'),
  ]);
  return folded(
    'Failures in full',
    blocks.length > 0 ? [...blocks, ...leftOut(failing, view.room.details, 'case')] : [],
  );
}

/** The dearest first. */
export function spending({ results, room }: View): Block[] {
  const tokens = ({ usage, judgeUsage }: CaseResult): number => tokensOf(usage) + tokensOf(judgeUsage);
  const spenders = results.cases.filter((result) => tokens(result) > 0).sort((a, b) => tokens(b) - tokens(a));
  const shown = Math.min(room.passing, 30);
  const rows = spenders
    .slice(0, shown)
    .map((result) => [[text(clip(result.name, NAME_CHARACTERS))], [text(spent(result).join(' · '))]]);
  return folded(
    'Tokens by case',
    rows.length > 0 ? [table(['case', 'spent'], rows), ...leftOut(spenders, shown, 'case')] : [],
  );
}

export function reproduce(view: View): Block[] {
  const { folder } = view.links;
  const commands = needingAttention(view)
    .slice(0, Math.min(view.room.details, 20))
    .map((result) => rerunCommand(result, view.results));
  return folded(
    'Reproduce locally',
    commands.length > 0
      ? [fenced('sh', [...(folder ? [`cd ${pathWord(folder)}`] : []), ...commands].join('\n'))]
      : [],
  );
}

function headerOf({ results }: View): string[] {
  // A heading that cannot wrap keeps the column wide enough for an interval.
  const interval = `pass^${results.suite.k} (95% CI)`.replaceAll(' ', '\u00a0');
  return ['', 'case', 'passed', interval, ...(results.comparison ? ['base'] : [])];
}

function figuresOf(result: CaseResult, { results }: View): Inline[][] {
  const ownK = result.k === results.suite.k || !result.passK ? '' : `pass^${result.k} `;
  const cells = [
    STANDING_ICONS[standingOf(result)],
    clip(result.name, NAME_CHARACTERS),
    score(result),
    ownK + interval(result.passK),
    ...(results.comparison ? [baseScore(result)] : []),
  ];
  return cells.map((cell) => [text(cell)]);
}

function why(result: CaseResult, view: View): Inline[] {
  const { quarantine, minPassRate, failures } = result;
  const failure = mainFailure(result);
  const standing = standingOf(result);
  const words =
    failure && standing !== 'inconclusive'
      ? [...message(failure.message, WHY_CHARACTERS), text(` (${count(failure.trials.length, 'trial')})`)]
      : message(explain(result), WHY_CHARACTERS);
  const change = changeOf(result, view.results);
  return dotted([
    change ? [hasRegressed(result) ? strong(change) : text(change)] : [],
    quarantine
      ? [text(`quarantined until ${quarantine.until}: ${clip(quarantine.reason, NAME_CHARACTERS)}`)]
      : [],
    standing === 'flaky' && result.status === 'passed'
      ? [text(`flaky, within its ${percent(minPassRate)} minimum`)]
      : [],
    words,
    failures.length > 1 ? [text(`${failures.length - 1} more`)] : [],
    failure ? [link(`line ${failure.line}`, view.links.source?.(failure.file, failure.line))] : [],
    failure?.trace ? [link('trace', view.links.trace?.(failure.trace) ?? view.links.traces)] : [],
  ]);
}

function failureItem(failure: FailureGroup, { links }: View): Block & { type: 'listItem' } {
  const { file, line, trials, trace, evidence } = failure;
  const children = dotted([
    message(failure.message, 800),
    [text(trialList(trials))],
    [link(code(`${file}:${line}`), links.source?.(file, line))],
    trace ? [link(code(trace), links.trace?.(trace) ?? links.traces)] : [],
  ]);
  const proof = evidence
    ? [fenced('text', evidence.length > 1500 ? `…${evidence.slice(-1500)}` : evidence)]
    : [];
  return { type: 'listItem', spread: false, children: [{ type: 'paragraph', children }, ...proof] };
}
