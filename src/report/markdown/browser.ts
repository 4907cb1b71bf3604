import { clip, count } from '../../core/wording.ts';
import { type Block, code, folded, link, paragraph, strong, table, text } from './nodes.ts';
import { leftOut, type View } from './view.ts';

/** Never folded: a heal may be hiding a change that nobody meant. */
export function healTable({ results, links, room }: View): Block[] {
  const all = results.cases.flatMap(({ heals }) => heals);
  const heals = [
    ...new Map(
      all.map((heal) => [JSON.stringify([heal.file, heal.line, heal.from, heal.to]), heal]),
    ).values(),
  ];
  if (heals.length === 0) return [];
  const rows = heals
    .slice(0, room.problems)
    .map(({ file, line, from, to }) => [
      [link(code(`${file}:${line}`), links.source?.(file, line))],
      [code(clip(from, 200))],
      [code(clip(to, 200))],
    ]);
  return [
    paragraph(strong('Healed selectors')),
    table(['step', 'found nothing', 'use instead'], rows),
    ...leftOut(heals, room.problems, 'heal'),
  ];
}

export function accessibilityFindings({ results, room }: View): Block[] {
  const findings = results.cases.flatMap(({ name, accessibility }) =>
    accessibility.map((finding) => ({ name, ...finding })),
  );
  const rows = findings
    .slice(0, room.details)
    .map(({ name, rule, wcag, impact, help, elements, total }) => [
      [text(wcag.join(', ') || '–')],
      [code(rule), text(` ${clip(help, 160)}`)],
      [text(impact)],
      [code(clip(elements[0] ?? '', 80)), ...(total > 1 ? [text(` and ${total - 1} more`)] : [])],
      [text(clip(name, 120))],
    ]);
  const shown = rows.length > 0 ? [table(['WCAG', 'rule', 'impact', 'element', 'case'], rows)] : [];
  return folded(count(findings.length, 'accessibility finding'), [
    ...shown,
    ...leftOut(findings, room.details, 'finding'),
  ]);
}
