import { h, type VNode } from 'preact';
import { isObject, type Json, jsonText, type Key, stringsIn } from '../../core/json.ts';
import { formatKeys } from '../../core/template/path.ts';
import { clip, count, printable } from '../../core/wording.ts';
import { STANDING_ICONS, type Standing } from '../figures.ts';

const TEXT_CHARACTERS = 20_000;
const ONE_LINE_JSON = 100;
const UNFOLDED = { lines: 16, characters: 1500 };
const NEEDS_ESCAPES = /[\n"]/;

/** Untrusted text, cut if it is too long for the page. */
export function plain(text: string, limit = TEXT_CHARACTERS): string {
  const note = text.length > limit ? ' (the rest is in trials.jsonl)' : '';
  return printable(clip(text, limit)) + note;
}

/** JSON, unless that would fill a text with escapes, as it does a page's snapshot. Then each value follows its path. */
export function valueText(value: Json | undefined, limit = TEXT_CHARACTERS): string {
  if (value === undefined) return '';
  const line = jsonText(value);
  if (line.includes('\\') && [...stringsIn(value)].some(([text]) => NEEDS_ESCAPES.test(text)))
    return plain(typeof value === 'string' ? value : leafLines(value, []).join('\n'), limit);
  return plain(line.length <= ONE_LINE_JSON || line.length > limit ? line : jsonText(value, 2), limit);
}

function leafLines(value: Json, keys: Key[]): string[] {
  const entries = Array.isArray(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
  if (entries.length > 0) return entries.flatMap(([key, item]) => leafLines(item, [...keys, key]));
  const isText = typeof value === 'string' && NEEDS_ESCAPES.test(value);
  const text = isText ? value : jsonText(value);
  return [`${formatKeys(keys)}:${text.includes('\n') ? `\n${text.replace(/^/gm, '  ')}` : ` ${text}`}`];
}

/** A long one is folded, so that it does not bury what follows. */
export function Block({ text, tone }: { text: string; tone: string }): VNode {
  const block = <pre class={tone}>{text}</pre>;
  const lines = text.split('\n').length;
  if (lines <= UNFOLDED.lines && text.length <= UNFOLDED.characters) return block;
  return (
    <details>
      <summary class={tone}>
        <code>{clip(text.slice(0, 400).replace(/\s+/g, ' '), 80)}</code> ({count(lines, 'line')})
      </summary>
      {block}
    </details>
  );
}

/** A message of ours, in which backticks mark code. */
export function Message({ text }: { text: string }): VNode {
  const parts = plain(text).split('`');
  return <>{parts.map((part, i) => (i % 2 === 1 ? <code>{part}</code> : part))}</>;
}

export function Diff({ text }: { text: string }): VNode {
  const tags: Record<string, string> = { '+': 'ins', '-': 'del' };
  const lines = plain(text).split('\n');
  return <pre class="diff">{lines.map((line) => h(tags[line.charAt(0)] ?? 'span', null, line))}</pre>;
}

/** The script adds a button that copies it. */
export function Command({ text }: { text: string }): VNode {
  return (
    <pre class="command">
      <code>{printable(text)}</code>
    </pre>
  );
}

export function Mark({ standing }: { standing: Standing }): VNode {
  return (
    <span role="img" aria-label={standing} title={standing}>
      {STANDING_ICONS[standing]}
    </span>
  );
}
