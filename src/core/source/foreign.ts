// Content that is not the file's own, such as a merge conflict. A parser would report something else.
import type { OffsetDiagnostic } from '../json-text.ts';

export const CONFLICT = { message: 'this is a merge conflict', fix: 'keep one side, and remove the markers' };
export const CONFLICT_MARKER = /^<{7} \S/m;

/** The file does not start with its own content. */
export function foreignStart(text: string): OffsetDiagnostic | undefined {
  if (text.startsWith('version https://git-lfs.'))
    return {
      offset: 0,
      message: 'this is a Git LFS pointer, not the file itself',
      fix: 'run git lfs pull, or give actions/checkout lfs: true',
    };
  const offset = text.search(/\S/);
  if (offset < 0) return undefined;
  const start = text.slice(offset, offset + 40);
  if (/^```\w*$/m.exec(start)?.index === 0)
    return { offset, message: 'this is a Markdown code fence', fix: 'remove the ``` lines' };
  if (/^<(!doctype )?html\b/i.test(start))
    return { offset, message: 'this is a web page', fix: 'download or export the file itself' };
  return undefined;
}

/** For YAML and JSON. In CSV, a quoted cell may hold a conflict marker. */
export function foreignSyntax(text: string): OffsetDiagnostic | undefined {
  const conflict = text.search(CONFLICT_MARKER);
  return foreignStart(text) ?? (conflict >= 0 ? { offset: conflict, ...CONFLICT } : undefined);
}
