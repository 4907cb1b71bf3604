import { clip, count } from '../../core/wording.ts';
import { tokensOf } from '../../results/cost.ts';
import type { CaseResult, FailureGroup } from '../../results/results.ts';
import { baseScore, recentStrip } from '../comparison.ts';
import {
  byStanding,
  interval,
  rerunCommand,
  scoreWithFollowUps,
  spent,
  standingOf,
  trialList,
} from '../figures.ts';
import { pathWord } from '../shell.ts';
import { type CommentData, leftOut, limitedTable } from './data.ts';
import { NAME_CHARACTERS } from './failures.ts';
import {
  type Block,
  bullets,
  code,
  dotted,
  fenced,
  folded,
  link,
  message,
  paragraph,
  strong,
  text,
} from './nodes.ts';

const FAILURES_PER_CASE = 5;
const RECENT_SHOWN = 8;

function needingAttention({ results }: CommentData): CaseResult[] {
  return byStanding(results.cases).filter((result) => standingOf(result) !== 'passed');
}

export function passingCases(data: CommentData): Block[] {
  const items = data.results.cases.filter((result) => !result.fault && standingOf(result) === 'passed');
  const rows = { items, limit: data.limits.passing, noun: 'case' };
  const table = limitedTable(headerOf(data), rows, (result) => figuresOf(result, data));
  return folded(count(items.length, 'passing case'), table);
}

/** The note above names only the first few. */
export function removedCases({ results, limits }: CommentData): Block[] {
  const removed = results.comparison?.removed ?? [];
  if (removed.length <= 3) return [];
  const limit = 5 * limits.problems;
  const names = removed.slice(0, limit).map((name) => [paragraph(text(clip(name, NAME_CHARACTERS)))]);
  return folded(`${removed.length} removed`, [...bullets(names), ...leftOut(removed, limit, 'variant')]);
}

export function failureDetails(data: CommentData): Block[] {
  const failing = needingAttention(data).filter(({ failures }) => failures.length > 0);
  const blocks = failing
    .slice(0, data.limits.details)
    .flatMap(({ name, failures }): Block[] => [
      paragraph(strong(clip(name, NAME_CHARACTERS))),
      ...bullets(failures.slice(0, FAILURES_PER_CASE).map((failure) => failureItem(failure, data))),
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
  return ['case', 'passed', interval, ...(results.comparison ? ['base'] : [])];
}

function figuresOf(result: CaseResult, { results }: CommentData): string[] {
  const ownK = result.k === results.suite.k || !result.passK ? '' : `pass^${result.k} `;
  return [
    clip(result.name, NAME_CHARACTERS),
    `${scoreWithFollowUps(result)}${result.replayed ? ', replayed' : ''}`,
    ownK + interval(result.passK),
    ...(results.comparison ? [`${baseScore(result)} ${recentStrip(result, RECENT_SHOWN)}`.trim()] : []),
  ];
}

function failureItem(failure: FailureGroup, { links }: CommentData): Block[] {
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
  return [paragraph(...children), ...proof];
}
