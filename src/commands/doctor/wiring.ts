// Checks the tools that an agent's client has wrapped against those that the cases name.
import { code, count, listOf, namesOf } from '../../core/wording.ts';
import { HOW_TO_TIE } from '../../drivers/gateway/backends.ts';
import { ANY_TOOL } from '../../drivers/gateway/toolbox.ts';
import { whyUnseen } from '../../grading/unseen.ts';
import type { Variant } from '../../suite/model.ts';
import { eventsOf, type ToolWiring } from '../../transcript/events.ts';
import { type TrialRecord, transcriptOf } from '../../transcript/record.ts';
import type { Report } from './context.ts';

const LISTED = 30;

export function checkWiring(
  records: TrialRecord[],
  variants: Variant[],
  report: Report,
): ToolWiring | undefined {
  const reported = records.flatMap((record) => eventsOf(transcriptOf(record), 'tools'));
  if (reported.length === 0) return undefined;
  // An agent may make some of its tools only in some conversations.
  const all = (key: 'wrapped' | 'withContext' | 'offered'): string[] => [
    ...new Set(reported.flatMap((each) => each[key] ?? [])),
  ];
  const wiring = {
    ...reported[0],
    wrapped: all('wrapped'),
    offered: all('offered'),
    direct: reported.some(({ direct }) => direct),
  };
  const { wrapped, frameworks, unseen = [] } = wiring;
  const source = frameworks ? ` of ${listOf(frameworks, 'and')}` : '';
  if (wrapped.length > 0)
    report(
      'tools',
      'ok',
      `passk sees ${count(wrapped.length, 'tool')}${source}: ${namesOf(wrapped, LISTED)}`,
    );

  if (reported.some(({ untied }) => untied))
    report(
      'tools',
      'warning',
      "the server's calls do not say which trial they belong to, so parallel trials will error",
      { fix: HOW_TO_TIE },
    );

  const calls = records.flatMap((record) => record.calls);
  const bounds = variants.flatMap(({ steps }) =>
    steps.flatMap(({ declaration, fields }) => declaration.bounds?.(fields) ?? []),
  );
  for (const tool of new Set([...bounds.map(({ tool }) => tool), ...unseen.map(({ name }) => name)])) {
    const fix = /^[\w.-]+$/.test(tool) && whyUnseen(tool, wiring, calls);
    const isLimited = bounds.some((bound) => bound.tool === tool && Number.isFinite(bound.most));
    if (fix)
      report(
        'tools',
        isLimited ? 'problem' : 'warning',
        `passk cannot see ${code(tool)}${isLimited ? ', which a case forbids or limits' : ''}`,
        { fix },
      );
  }

  const mocked = all('withContext').filter((tool) => variants.some((variant) => isMocked(tool, variant)));
  if (mocked.length > 0)
    report(
      'tools',
      'warning',
      `a mock skips what its tool would change in the context object: ${namesOf(mocked, LISTED)}`,
      {
        fix: "if the agent relies on such a change, use PASSTHROUGH_TOOL with no `url`, which runs the tool's own function",
      },
    );
  return wiring;
}

function isMocked(tool: string, { steps }: Variant): boolean {
  const servers = (name: string): unknown[] =>
    steps.flatMap(({ declaration, fields }) => (fields.tool === name && declaration.servesTool) || []);
  return (servers(tool).length > 0 ? servers(tool) : servers(ANY_TOOL)).includes('mock');
}
