import { error, warning } from '@actions/core';
import { groupBy } from '../core/collections.ts';
import type { Diagnostic } from '../core/diagnostics.ts';
import { clip, count, oneLine } from '../core/wording.ts';
import { escapeLog } from '../report/console.ts';
import { byStanding, explain, mainFailure, score, standingOf } from '../report/figures.ts';
import type { Results } from '../results/results.ts';
import { repositoryPath, type Workflow } from './workflow.ts';

/** GitHub shows this many of each level for a step, and drops the rest. */
const SHOWN = 10;
const VARIANTS_ON_A_LINE = 5;
const WRITERS = { error, warning };

export interface Annotation {
  level: 'error' | 'warning';
  message: string;
  title?: string;
  /** The file is relative to the working directory. */
  position?: { file: string; line: number; column?: number };
}

/** Writes those that GitHub would show, so the most important must come first. */
export function annotate(workflow: Workflow, annotations: Annotation[]): void {
  for (const [level, ofLevel] of groupBy(annotations, ({ level }) => level)) {
    for (const { message, title, position } of ofLevel.slice(0, SHOWN)) {
      const file = position && repositoryPath(workflow, position.file);
      const where = position && !file ? `${position.file}:${position.line}: ` : '';
      WRITERS[level](escapeLog(clip(where + message, 4000)), {
        title: escapeLog(oneLine(clip(title ?? 'passk', 200))),
        ...(file ? { file, startLine: position?.line, startColumn: position?.column } : {}),
      });
    }
  }
}

export function diagnosticAnnotations(diagnostics: Diagnostic[]): Annotation[] {
  return diagnostics.map(({ message, fix, position }) => ({
    level: 'error',
    message: fix ? `${message}\n${fix}` : message,
    position,
  }));
}

/** One for each line that failed, however many variants failed there. An error is what fails the check. */
export function failureAnnotations({ cases, gate }: Results): Annotation[] {
  const items = byStanding(cases).flatMap((result) => {
    const standing = standingOf(result);
    const blocks = gate !== 'off' && (standing === 'failed' || standing === 'inconclusive');
    const level: Annotation['level'] = blocks ? 'error' : 'warning';
    const failures = result.failures.map(({ file, line, message, trials }) => ({
      file,
      line,
      text: `${message} (${count(trials.length, 'trial')})`,
    }));
    if (standing === 'inconclusive' && !mainFailure(result))
      failures.unshift({ file: result.file, line: result.line, text: explain(result) });
    return failures.map((failure, rank) => ({ ...failure, level, rank, result }));
  });
  // Every variant's first failure comes before any variant's second.
  items.sort((a, b) => a.rank - b.rank);
  const byLine = groupBy(items, ({ level, file, line }) => `${level} ${line} ${file}`);
  return [...byLine.values()].flatMap((group): Annotation[] => {
    const [first] = group;
    if (!first) return [];
    const variants = new Set(group.map(({ result }) => result)).size;
    const lines = group
      .slice(0, VARIANTS_ON_A_LINE)
      .map(({ result, text }) => clip(variants > 1 ? `${result.name}: ${text}` : text, 700));
    if (group.length > lines.length) lines.push(`… and ${group.length - lines.length} more`);
    const title =
      variants > 1
        ? `${count(variants, 'variant')} did not pass here`
        : `${first.result.name}: ${score(first.result)} passed`;
    return [{ level: first.level, title, message: lines.join('\n'), position: first }];
  });
}
