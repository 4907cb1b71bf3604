import type { VNode } from 'preact';
import type { CaseResult, Results } from '../../results/results.ts';
import { hasRegressed } from '../comparison.ts';
import { standingOf } from '../figures.ts';

const TAGS = [
  'failed',
  'regressed',
  'fixed',
  'new',
  'flaky',
  'inconclusive',
  'quarantined',
  'passed',
] as const;

/** The counts that a variant is among. */
export function tagsOf(result: CaseResult, { comparison }: Results): (typeof TAGS)[number][] {
  const changes: Record<string, boolean | undefined> = {
    regressed: hasRegressed(result),
    fixed: result.versus?.fixed,
    new: comparison !== null && result.versus?.change === 'new',
  };
  const standing = standingOf(result);
  return TAGS.filter((tag) => tag === standing || changes[tag]);
}

/** Hidden until the script that makes it work has run. */
export function Filter({ cases, results }: { cases: CaseResult[]; results: Results }): VNode {
  const tags = cases.flatMap((result) => tagsOf(result, results));
  return (
    <search id="filter" hidden>
      <button type="button" value="" aria-pressed="true">
        <b>{cases.length}</b> all
      </button>
      {TAGS.filter((tag) => tags.includes(tag)).map((tag) => (
        <button type="button" value={tag} aria-pressed="false">
          <b>{tags.filter((each) => each === tag).length}</b> {tag}
        </button>
      ))}
      <input type="search" aria-label="Filter the cases" placeholder="Filter by name, file or failure" />
      <output class="dim" />
    </search>
  );
}
