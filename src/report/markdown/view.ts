import { count } from '../../core/wording.ts';
import type { Results } from '../../results/results.ts';
import { type Block, paragraph, text } from './nodes.ts';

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

/** How many of each kind of thing there is room for. */
export interface Room {
  passing: number;
  /** Variants whose failures are listed in full. */
  details: number;
  diffs: number;
  problems: number;
}

/** What each section of the comment is drawn from. */
export interface View {
  results: Results;
  links: Links;
  room: Room;
}

export function leftOut(items: readonly unknown[], shown: number, noun: string): Block[] {
  const more = items.length - shown;
  return more > 0 ? [paragraph(text(`… and ${count(more, `more ${noun}`)}, in results.json.`))] : [];
}
