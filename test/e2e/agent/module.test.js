import { describe, expect, test } from 'vitest';
import { scriptedProject, tell } from '../../support/scripted.js';
import { says, testCases } from '../../support/scripted-table.js';
import { inOrder } from '../client/support.js';

const steps = [tell(), says({ equals: 'hi' })];
const using = (module) => ({ agent: { module }, steps });
const wouldNotStart = (why) => `would not start: ${why}`;
const TYPED = "export default (): string => 'hi';";

describe('a module', () => {
  testCases(
    [
      { name: 'in CommonJS', ...using('plain.cjs') },
      { name: 'compiled to CommonJS', ...using('compiled.cjs') },
      {
        name: 'with no default export',
        ...using('named.mjs'),
        errorsWith: wouldNotStart('named.mjs has no function as its default'),
      },
      { name: 'that throws on import', ...using('throws.mjs'), errorsWith: wouldNotStart('no key') },
      ...(process.features.typescript ? [{ name: 'in TypeScript', ...using('typed.mts') }] : []),
    ],
    {
      config: { errorRetries: 0 },
      files: {
        'plain.cjs': "setInterval(() => {}, 1000); module.exports = () => 'hi';",
        'compiled.cjs': "exports.__esModule = true; exports.default = () => 'hi';",
        'named.mjs': "export const agent = () => 'hi';",
        'throws.mjs': "throw new Error('no key');",
        'typed.mts': TYPED,
      },
    },
  );

  test.each([
    ['missing.mjs', 'missing.mjs: no such file'],
    ['agent.py', 'for Python, use command'],
    ['agent.tsx', 'install tsx'],
    ...(process.features.typescript ? [] : [['agent.ts', 'install tsx']]),
  ])('%s is invalid input', async (module, message) => {
    const files = { 'agent.py': '', 'agent.ts': TYPED, 'agent.tsx': TYPED };
    const project = scriptedProject([{ name: 'a', ...using(module) }], { files });
    const { status, stdout, stderr } = await project.cli(['validate']);
    expect(stdout + stderr).toContain(message);
    expect(stdout + stderr).toContain('all.case.yaml:3:');
    expect(status).toBe(2);
  });
});

describe('with reuse, an answer that names an earlier turn', () => {
  const agent = `
    import { createInterface } from 'node:readline';
    const emit = (event) => console.log('@@passk ' + JSON.stringify(event));
    emit({ type: 'ready' });
    let earlier;
    for await (const line of createInterface({ input: process.stdin })) {
      if (earlier) emit({ type: 'done', text: 'late', turnId: earlier });
      earlier = JSON.parse(line).turnId;
      emit({ type: 'done', text: 'hi', turnId: earlier });
    }
  `;
  inOrder([{ name: 'does not answer the next trial', repeatCount: 3, steps }], {
    config: { agent: { command: [process.execPath, 'agent.mjs'], reuse: true } },
    files: { 'agent.mjs': agent },
  });
});
