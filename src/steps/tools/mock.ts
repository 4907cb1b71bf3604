import { existsSync } from 'node:fs';
import type { StepFailure } from '../../core/errors.ts';
import { displayPath } from '../../core/files.ts';
import { hasPlaceholder } from '../../core/template/syntax.ts';
import { code } from '../../core/wording.ts';
import { resolveHandler } from '../../drivers/gateway/handler.ts';
import { DeclaredMock, MockFields } from '../../drivers/gateway/mock.ts';
import { defineStep } from '../define.ts';

export const mockToolResponse = defineStep({
  name: 'MOCK_TOOL_RESPONSE',
  summary: "Answers a tool's calls from here on. The latest matching mock wins.",
  phase: 'act',
  servesTool: 'mock',
  converses: true,
  fields: MockFields,
  bounds: ({ tool, withArgs }) => [{ tool, args: withArgs, at: ['withArgs'] }],
  validate({ handler }, load) {
    if (handler === undefined || hasPlaceholder(handler)) return;
    const { file } = resolveHandler(handler, load.folder);
    if (!existsSync(file))
      load.problem(
        `cannot import ${displayPath(file)}: there is no such file`,
        ['handler'],
        'write FILE#EXPORT, with FILE relative to this file',
      );
  },
  async act(step, { scope, tools, handlers }, site) {
    const onCaseError = ({ message, detail }: StepFailure): void =>
      site.mistake(`the mock of ${code(step.tool)} failed: ${message}`, detail);
    const name = step.handler === undefined ? undefined : resolveHandler(step.handler, site.folder);
    const handler = name && (await handlers.load(name, onCaseError));
    const { initialWorld } = tools;
    tools.addMock(new DeclaredMock(step, { scope: scope.inThisRound(), initialWorld, handler, onCaseError }));
  },
});
