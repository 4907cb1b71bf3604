import { readFileSync } from 'node:fs';
import path from 'node:path';

export const code = (text) => `\`${text}\``;
export const link = (name) => `[${name}](#${name.toLowerCase().replaceAll(' ', '-')})`;
export const blocks = (...parts) => parts.flat(Number.POSITIVE_INFINITY).filter(Boolean).join('\n\n');

export function table(header, rows) {
  // Outside code, `<tool>` would be read as HTML.
  const cell = (text) => text.replace(/`[^`]*`|</g, (part) => (part === '<' ? '\\<' : part));
  const line = (cells) => `| ${cells.map((text) => cell(text).replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length === 0 ? '' : [header, header.map(() => '---'), ...rows].map(line).join('\n');
}

/** Puts the fields after the first example of an entry's details, and before the rest. */
export function exampleFirst(details, fields) {
  const [, before = '', example = '', after = details] =
    /^((?:(?!\n?#### ).)*?)(```yaml\n.*?\n```)(.*)$/s.exec(details ?? '') ?? [];
  return [example, fields, before.trim(), after?.trim()];
}

/**
 * A `details.md` holds what is too long for a declaration's strings, and stays out of the bundle.
 * It has a title, an introduction, and a `###` section for any of `names`. Its links start at docs/reference/.
 */
export function readDetails(root, folder, names) {
  const file = `${folder}/details.md`;
  const [head, ...sections] = readFileSync(path.join(root, file), 'utf8')
    .replaceAll('\r\n', '\n')
    .split(/^### /m);
  const split = (text) => [text.slice(0, text.indexOf('\n')), text.slice(text.indexOf('\n')).trim()];
  const [title, intro] = split(head.replace(/^# /, ''));
  const byName = new Map(sections.map(split));
  for (const name of byName.keys())
    if (!names.includes(name)) throw new Error(`${file} describes ${name}, which is not declared.`);
  return { title, intro, byName };
}
