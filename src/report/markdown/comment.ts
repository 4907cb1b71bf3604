import type { Results } from '../../results/results.ts';
import { comparisonLine, otherFindingsOf } from '../comparison.ts';
import { headline, ICONS, keyFigures } from '../figures.ts';
import { notesOf } from '../notes.ts';
import { accessibilityFindings, healTable } from './browser.ts';
import { failureDetails, passingCases, removedCases, reproduce, spending } from './cases.ts';
import { type CommentData, type Links, leftOut, type RowLimits } from './data.ts';
import { delegationGraphs } from './delegation.ts';
import { failureBlocks, oldProblems } from './failures.ts';
import { goldenDiffs } from './goldens.ts';
import { modelChanges } from './model-changes.ts';
import {
  type Block,
  code,
  dotted,
  lines,
  link,
  message,
  paragraph,
  quote,
  render,
  strong,
  text,
} from './nodes.ts';
import { recoveryIntervals, resilienceGrid } from './resilience.ts';

/** GitHub takes 65,536 characters; the rest is left for the marker that makes the comment sticky. */
const COMMENT_LIMIT = 65_000;
const NOTES_SHOWN = 10;

export interface CommentOptions {
  links?: Links;
  /** In UTF-8 bytes, which are never fewer than characters. */
  limit?: number;
  /** Said beside the run's own notes, such as that an upload failed. */
  warnings?: string[];
}

/** The verdict, then what this change did, and the rest folded. Detail is dropped until it fits, passing cases first. */
export function renderComment(
  results: Results,
  { links = {}, limit = COMMENT_LIMIT, warnings = [] }: CommentOptions = {},
): string {
  let markdown = '';
  for (const limits of shrinkingLimits()) {
    markdown = render(sections({ results, links, limits }, warnings));
    if (Buffer.byteLength(markdown) <= limit) break;
  }
  return markdown;
}

function* shrinkingLimits(): Generator<RowLimits> {
  const limits: RowLimits = { passing: 500, details: 50, diffs: 50, problems: 200 };
  yield limits;
  for (const [kind, least] of [
    ['passing', 0],
    ['details', 3],
    ['diffs', 2],
    ['problems', 25],
    ['details', 0],
    ['diffs', 0],
    ['problems', 0],
  ] as const) {
    while (limits[kind] > least) {
      limits[kind] = Math.max(least, Math.floor(limits[kind] / 3));
      yield limits;
    }
  }
}

function sections(data: CommentData, warnings: string[]): Block[] {
  const { results } = data;
  const { lead, rest } = keyFigures(results);
  const graphs = delegationGraphs(data);
  const notes = [...warnings, ...notesOf(results, '⚠️ ')];
  const findings = otherFindingsOf(results);
  const compared = comparisonLine(results);
  return [
    { type: 'heading', depth: 3, children: [text(`${ICONS[results.verdict]} passk: ${headline(results)}`)] },
    lines([strong(lead), text(rest)], compared ? message(compared) : []),
    ...failureBlocks(data),
    ...findings.slice(0, NOTES_SHOWN).map((finding) => paragraph(...message(finding))),
    ...leftOut(findings, NOTES_SHOWN, 'finding'),
    ...modelChanges(data),
    ...quote(notes.slice(0, NOTES_SHOWN).map((note) => message(note, 500))),
    ...resilienceGrid(data),
    ...healTable(data),
    ...graphs.open,
    ...oldProblems(data),
    ...removedCases(data),
    ...failureDetails(data),
    ...goldenDiffs(data),
    ...graphs.rest,
    ...accessibilityFindings(data),
    ...passingCases(data),
    ...recoveryIntervals(data),
    ...spending(data),
    ...reproduce(data),
    ...footer(data.links),
  ];
}

export function footer({ page, results, traces, run, commit }: Links): Block[] {
  const items = dotted(
    page && link('Report', page),
    results && link('Results', results),
    traces && link('Traces', traces),
    run && link('Workflow run', run),
    commit && [text('commit '), link(code(commit.sha.slice(0, 7)), commit.url)],
  );
  return items.length > 0 ? [paragraph(...items)] : [];
}
