// What a model saw differently from its recording.
import { structuredPatch } from 'diff';
import { clip } from '../../../core/wording.ts';
import type { ModelChange, Seen } from '../../../transcript/recording.ts';

const SHOWN_LINES = 12;
const LINE_CHARACTERS = 200;
const CONTEXT_CHARACTERS = 60;

/** Against the recorded request that is most alike. The conversation counts only where nothing else differs. */
export function changesFrom(recorded: Seen[], seen: Seen): ModelChange[] {
  const differing = (before: Seen): (keyof Seen)[] =>
    (Object.keys(seen) as (keyof Seen)[]).filter((part) => before[part] !== seen[part]);
  const [before] = recorded.toSorted((a, b) => differing(a).length - differing(b).length);
  if (!before) return [];
  const parts = differing(before);
  return (parts.length > 1 ? parts.filter((part) => part !== 'conversation') : parts).map((part) => ({
    part,
    diff: shortDiff(before[part], seen[part]),
  }));
}

function shortDiff(before: string, after: string): string {
  const patch = structuredPatch('', '', `${before}\n`, `${after}\n`, '', '', {
    context: 0,
    maxEditLength: 2000,
  });
  const lines = (patch?.hunks ?? []).flatMap(({ lines }) => {
    // A prompt may be one long line, so each starts near its first change.
    const [removed = '', added = ''] = ['-', '+'].map((sign) =>
      lines.find((line) => line.startsWith(sign))?.slice(1),
    );
    let same = 0;
    while (same < removed.length && removed[same] === added[same]) same++;
    const skipped =
      same > LINE_CHARACTERS / 2
        ? removed.slice(
            0,
            removed.lastIndexOf(' ', same - CONTEXT_CHARACTERS) + 1 || same - CONTEXT_CHARACTERS,
          )
        : '';
    return lines.map((line) => {
      const text =
        skipped && line.startsWith(skipped, 1) ? `…${line.slice(1 + skipped.length)}` : line.slice(1);
      return `${line[0]} ${clip(text, LINE_CHARACTERS)}`;
    });
  });
  const more = lines.length > SHOWN_LINES ? [`  … and ${lines.length - SHOWN_LINES} more lines`] : [];
  return [...lines.slice(0, SHOWN_LINES), ...more].join('\n');
}
