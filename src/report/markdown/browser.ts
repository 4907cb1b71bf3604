import { clip, count } from '../../core/wording.ts';
import { type CommentData, limitedTable } from './data.ts';
import { type Block, code, folded, link, paragraph, strong, text } from './nodes.ts';

/** Never folded: a heal may be hiding a change that nobody meant. */
export function healTable({ results, links, limits }: CommentData): Block[] {
  const all = results.cases.flatMap(({ heals }) => heals);
  const heals = new Map(
    all.map((heal) => [JSON.stringify([heal.file, heal.line, heal.from, heal.to]), heal]),
  );
  if (heals.size === 0) return [];
  const rows = { items: [...heals.values()], limit: limits.problems, noun: 'heal' };
  return [
    paragraph(strong('Healed selectors')),
    ...limitedTable(['step', 'found nothing', 'use instead'], rows, ({ file, line, from, to }) => [
      link(code(`${file}:${line}`), links.source?.(file, line)),
      code(clip(from, 200)),
      code(clip(to, 200)),
    ]),
  ];
}

export function accessibilityFindings({ results, limits }: CommentData): Block[] {
  const findings = results.cases.flatMap(({ name, accessibility }) =>
    accessibility.map((finding) => ({ name, ...finding })),
  );
  const table = limitedTable(
    ['WCAG', 'rule', 'impact', 'element', 'case'],
    { items: findings, limit: limits.details, noun: 'finding' },
    ({ name, rule, wcag, impact, help, elements, total }) => [
      wcag.join(', ') || '–',
      [code(rule), text(` ${clip(help, 160)}`)],
      impact,
      [code(clip(elements[0] ?? '', 80)), ...(total > 1 ? [text(` and ${total - 1} more`)] : [])],
      clip(name, 120),
    ],
  );
  return folded(count(findings.length, 'accessibility finding'), table);
}
