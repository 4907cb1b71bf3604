// What lands in a file along with its content, or in place of it, and would be misread or blamed on something else.
import type { Slip } from './yaml-diagnostics.ts';

export const CONFLICT = { message: 'this is a merge conflict', fix: 'keep one side, and remove the markers' };
export const CONFLICT_MARKER = /^<{7} \S/m;

/** The file does not start with its own content. */
export function foreignStart(text: string): Slip | undefined {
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

/** For a file that is read as YAML. */
export function foreignSyntax(text: string, isJson: boolean): Slip | undefined {
  const conflict = text.search(CONFLICT_MARKER);
  return (
    foreignStart(text) ??
    (conflict >= 0 ? { offset: conflict, ...CONFLICT } : isJson ? comment(text) : undefined)
  );
}

function comment(json: string): Slip | undefined {
  for (const { 0: token, index } of json.matchAll(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|(?<![:\w])\/[/*]/g)) {
    if (token.startsWith('/'))
      return { offset: index, message: 'JSON has no comments', fix: 'remove it, or write this file as YAML' };
  }
  return undefined;
}
