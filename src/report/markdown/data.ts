import { count } from '../../core/wording.ts';
import type { Results } from '../../results/results.ts';
import { type Block, type Content, paragraph, table, text } from './nodes.ts';

/** Where the comment can point. A summary written on a laptop has none of these. */
export interface Links {
  /** report.html. */
  page?: string;
  results?: string;
  traces?: string;
  /** Where one trace is, if shards put them in several places. */
  trace?(name: string): string | undefined;
  run?: string;
  /** Where the run was made, relative to the repository. */
  folder?: string;
  commit?: { sha: string; url: string };
  /** The URL of a line of a case file. */
  source?(file: string, line: number): string | undefined;
}

/** How many items of each kind the comment shows. */
export interface RowLimits {
  passing: number;
  /** Variants whose failures are listed in full. */
  details: number;
  diffs: number;
  problems: number;
}

/** What each section of the comment is made from. */
export interface CommentData {
  results: Results;
  links: Links;
  limits: RowLimits;
}

/** A table of the first `limit` items, and a line that counts the others. */
export function limitedTable<Item>(
  header: string[],
  { items, limit, noun }: { items: Item[]; limit: number; noun: string },
  rowOf: (item: Item) => Content[],
): Block[] {
  return [...table(header, items.slice(0, limit).map(rowOf)), ...leftOut(items, limit, noun)];
}

export function leftOut(items: readonly unknown[], shown: number, noun: string): Block[] {
  const more = items.length - shown;
  return more > 0 ? [paragraph(text(`… and ${count(more, `more ${noun}`)}, in results.json.`))] : [];
}
