import type { ListItem, PhrasingContent, RootContent, TableRow } from 'mdast';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import { toMarkdown } from 'mdast-util-to-markdown';
import { clip, oneLine, printable } from '../../core/wording.ts';

export type Inline = PhrasingContent;
export type Block = RootContent;

const WORD_JOINER = '\u2060';

/** Text that stays text: GitHub makes no mention, reference, link or emoji of it. */
export function text(value: string): Inline {
  const triggers = /@(?=[\w-])|#(?=\d)|\bGH-(?=\d)|:(?=\/\/|[\w+-]+:)|\bwww(?=\.)/gi;
  return { type: 'text', value: oneLine(value).replace(triggers, `$&${WORD_JOINER}`) };
}

export function code(value: string): Inline {
  // Parsers disagree on whether a pipe after two backslashes ends a table cell.
  return { type: 'inlineCode', value: oneLine(value).replaceAll('\\|', `\\${WORD_JOINER}|`) || ' ' };
}

/** A message of ours, in which backticks mark code. */
export function message(value: string, limit = 2000): Inline[] {
  const parts = clip(value, limit).replaceAll('``', '').split('`');
  return parts.flatMap((part, i) => (part === '' ? [] : [i % 2 === 1 ? code(part) : text(part)]));
}

export function strong(value: string): Inline {
  return { type: 'strong', children: [text(value)] };
}

/** Plain text where there is nowhere to link to. */
export function link(label: string | Inline, url: string | undefined): Inline {
  const child = typeof label === 'string' ? text(label) : label;
  return url ? { type: 'link', url, children: [child] } : child;
}

/** A string is plain text. */
export type Content = string | Inline | Inline[];

function inlines(content: Content): Inline[] {
  return typeof content === 'string' ? [text(content)] : [content].flat();
}

/** Joins the items that are present with dots. */
export function dotted(...items: (Content | false | null | undefined)[]): Inline[] {
  return items
    .map((item) => (item ? inlines(item) : []))
    .filter((item) => item.length > 0)
    .flatMap((item, i) => (i === 0 ? item : [text(' · '), ...item]));
}

export function paragraph(...children: Inline[]): Block {
  return { type: 'paragraph', children };
}

/** One paragraph, with each part that is not empty on a line of its own. */
export function lines(...parts: Inline[][]): Block {
  return paragraph(
    ...parts
      .filter(({ length }) => length > 0)
      .flatMap((part, i): Inline[] => (i > 0 ? [{ type: 'break' }, ...part] : part)),
  );
}

/** No list if there are no items. */
export function bullets(items: Block[][]): Block[] {
  const children = items.map((blocks) => ({ type: 'listItem', spread: false, children: blocks }) as ListItem);
  return items.length > 0 ? [{ type: 'list', spread: false, children }] : [];
}

export function quote(lines: Inline[][]): Block[] {
  return lines.length === 0
    ? []
    : [{ type: 'blockquote', children: lines.map((children) => ({ type: 'paragraph', children })) }];
}

export function fenced(lang: string, value: string): Block & { type: 'code' } {
  return { type: 'code', lang, value: printable(value) };
}

/** No table if there are no rows. */
export function table(header: string[], rows: Content[][]): Block[] {
  const children = [header, ...rows].map(
    (cells): TableRow => ({
      type: 'tableRow',
      children: cells.map((cell) => ({ type: 'tableCell', children: inlines(cell) })),
    }),
  );
  return rows.length > 0 ? [{ type: 'table', children }] : [];
}

/** `summary` is always our own words, never a user's. */
export function folded(summary: string, content: Block[]): Block[] {
  if (content.length === 0) return [];
  return [
    { type: 'html', value: `<details><summary>${summary}</summary>` },
    ...content,
    { type: 'html', value: '</details>' },
  ];
}

export function render(children: Block[]): string {
  const unsafe = ['~', '$'].map((character) => ({
    character,
    inConstruct: 'phrasing' as const,
    notInConstruct: 'destinationRaw' as const,
  }));
  return toMarkdown(
    { type: 'root', children },
    { bullet: '-', unsafe, extensions: [gfmTableToMarkdown({ tablePipeAlign: false })] },
  );
}
