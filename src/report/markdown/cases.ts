import { clip, count } from '../../core/wording.ts';
import { tokensOf } from '../../results/cost.ts';
import type { CaseResult, FailureGroup } from '../../results/results.ts';
import { baseScore, changeOf, hasRegressed, recentStrip } from '../comparison.ts';
import {
  byStanding,
  explain,
  interval,
  mainFailure,
  percent,
  rerunCommand,
  STANDING_ICONS,
  scoreWithFollowUps,
  spent,
  standingOf,
  trialList,
} from '../figures.ts';
import { pathWord } from '../shell.ts';
import { type CommentData, leftOut, limitedTable } from './data.ts';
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
  text,
} from './nodes.ts';

const NAME_CHARACTERS = 120;
const WHY_CHARACTERS = 240;
const FAILURES_PER_CASE = 5;
const RECENT_SHOWN = 8;

function needingAttention({ results }: CommentData): CaseResult[] {
  return byStanding(results.cases).filter((result) => standingOf(result) !== 'passed');
}

export function problemTable(data: CommentData): Block[] {
  const rows = { items: needingAttention(data), limit: data.limits.problems, noun: 'case' };
  return limitedTable([...headerOf(data), 'why'], rows, (result) => [
    ...figuresOf(result, data),
    why(result, data),
  ]);
}

export function passingCases(data: CommentData): Block[] {
  const items = data.results.cases.filter((result) => !result.fault && standingOf(result) === 'passed');
  const rows = { items, limit: data.limits.passing, noun: 'case' };
  const table = limitedTable(headerOf(data), rows, (result) => figuresOf(result, data));
  return folded(count(items.length, 'passing case'), table);
}

export function failureDetails(data: CommentData): Block[] {
  const failing = needingAttention(data).filter(({ failures }) => failures.length > 0);
  const blocks = failing.slice(0, data.limits.details).flatMap(({ name, failures }): Block[] => [
    paragraph(strong(clip(name, NAME_CHARACTERS))),
    {
      type: 'list',
      spread: false,
      children: failures.slice(0, FAILURES_PER_CASE).map((failure) => failureItem(failure, data)),
    },
    ...leftOut(failures, FAILURES_PER_CASE, 'failure'),
  ]);
  if (blocks.length === 0) return [];
  return folded('Failures in full', [...blocks, ...leftOut(failing, data.limits.details, 'case')]);
}

/** The most tokens first. */
export function spending({ results, limits }: CommentData): Block[] {
  if (limits.passing === 0) return [];
  const tokens = ({ usage, judgeUsage }: CaseResult): number => tokensOf(usage) + tokensOf(judgeUsage);
  const items = results.cases.filter((result) => tokens(result) > 0).sort((a, b) => tokens(b) - tokens(a));
  const rowOf = (result: CaseResult): string[] => [
    clip(result.name, NAME_CHARACTERS),
    spent(result).join(' · '),
  ];
  const rows = { items, limit: Math.min(limits.passing, 30), noun: 'case' };
  return folded('Tokens by case', limitedTable(['case', 'spent'], rows, rowOf));
}

export function reproduce(data: CommentData): Block[] {
  const commands = needingAttention(data)
    .slice(0, Math.min(data.limits.details, 20))
    .map((result) => rerunCommand(result, data.results));
  if (commands.length === 0) return [];
  if (data.links.folder) commands.unshift(`cd ${pathWord(data.links.folder)}`);
  return folded('Reproduce locally', [fenced('sh', commands.join('\n'))]);
}

function headerOf({ results }: CommentData): string[] {
  // A heading that cannot wrap keeps the column wide enough for an interval.
  const interval = `pass^${results.suite.k} (95% CI)`.replaceAll(' ', '\u00a0');
  return ['', 'case', 'passed', interval, ...(results.comparison ? ['base'] : [])];
}

function figuresOf(result: CaseResult, { results }: CommentData): string[] {
  const ownK = result.k === results.suite.k || !result.passK ? '' : `pass^${result.k} `;
  return [
    STANDING_ICONS[standingOf(result)],
    clip(result.name, NAME_CHARACTERS),
    scoreWithFollowUps(result),
    ownK + interval(result.passK),
    ...(results.comparison ? [`${baseScore(result)} ${recentStrip(result, RECENT_SHOWN)}`.trim()] : []),
  ];
}

function why(result: CaseResult, data: CommentData): Inline[] {
  const { quarantine, minPassRate, failures } = result;
  const failure = mainFailure(result);
  const standing = standingOf(result);
  const words =
    failure && standing !== 'inconclusive'
      ? [...message(failure.message, WHY_CHARACTERS), text(` (${count(failure.trials.length, 'trial')})`)]
      : message(explain(result), WHY_CHARACTERS);
  const change = changeOf(result, data.results);
  return dotted(
    change && (hasRegressed(result) ? strong(change) : change),
    quarantine && `quarantined until ${quarantine.until}: ${clip(quarantine.reason, NAME_CHARACTERS)}`,
    standing === 'flaky' &&
      result.status === 'passed' &&
      !result.versus?.exempt &&
      `flaky, within its ${percent(minPassRate)} minimum`,
    words,
    failures.length > 1 && `${failures.length - 1} more`,
    failure && link(`line ${failure.line}`, data.links.source?.(failure.file, failure.line)),
    failure?.trace && link('trace', data.links.trace?.(failure.trace) ?? data.links.traces),
  );
}

function failureItem(failure: FailureGroup, { links }: CommentData): Block & { type: 'listItem' } {
  const { file, line, trials, trace, evidence } = failure;
  const children = dotted(
    message(failure.message, 800),
    trialList(trials),
    link(code(`${file}:${line}`), links.source?.(file, line)),
    trace && link(code(trace), links.trace?.(trace) ?? links.traces),
  );
  const proof = evidence
    ? [fenced('text', evidence.length > 1500 ? `…${evidence.slice(-1500)}` : evidence)]
    : [];
  return { type: 'listItem', spread: false, children: [{ type: 'paragraph', children }, ...proof] };
}
