import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

const SUITES = new URL('../../interop/suites/', import.meta.url);
const read = (file) => readFileSync(new URL(file, SUITES), 'utf8').replaceAll('\r\n', '\n');
const page = read('../../../docs/guides/frameworks.md');
const lines = (text) => text.split('\n').filter((line) => line.trim() !== '');
const glueFiles = readdirSync(SUITES, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /^[^/]+\/glue\.(mjs|py)$/.test(file));

/** The code blocks that follow a link to a suite's file, by that file. */
const blocks = new Map(
  [...page.matchAll(/\(\.\.\/\.\.\/test\/interop\/suites\/([^)]+)\)[^\n]*\n\n```\w+\n(.*?)```/gs)].map(
    ([, file, code]) => [file, code],
  ),
);

describe.each(glueFiles)('%s', (glueFile) => {
  const agentFile = glueFile.replace('glue.', 'agent.');

  test('is in the docs as it is tested', () => {
    expect(blocks.get(glueFile)).toBe(read(glueFile));
  });

  test('is twelve lines or fewer', () => {
    const glue = lines(read(glueFile));
    expect(glue.length).toBeLessThanOrEqual(12);
    expect(glue.filter((line) => line.length > 110)).toEqual([]);
  });

  test('has an agent that does not mention passk, or whose wrapping is in the docs', () => {
    const unindented = (text) => text.replaceAll(/^ +/gm, '');
    if (blocks.has(agentFile))
      expect(unindented(read(agentFile))).toContain(unindented(blocks.get(agentFile)));
    else expect(read(agentFile)).not.toContain('passk');
  });
});

const tracedSuites = readdirSync(SUITES).filter((name) => name.startsWith('otel-'));

test.each(tracedSuites)('%s has its instrumentation in the docs as it is tested', (suite) => {
  const [file, code] = [...blocks].find(([file]) => file.startsWith(`${suite}/`));
  expect(read(file)).toContain(code);
});

test('the docs show six frameworks, and no JS or Python that is not tested', () => {
  expect(glueFiles).toHaveLength(6);
  expect(page.match(/^```(js|python)$/gm)).toHaveLength(blocks.size);
});

test('the docs name the pinned versions', () => {
  const { dependencies } = JSON.parse(read('../package.json'));
  const pins = [
    ...Object.entries(dependencies).map((pin) => pin.join('@')),
    ...lines(read('../requirements.txt')),
  ];
  const named = page.match(/(?<=`)[@\w/-]+(@|==)\d[\d.]*(?=`)/g);
  expect(named.length).toBeGreaterThanOrEqual(glueFiles.length + tracedSuites.length);
  expect(pins).toEqual(expect.arrayContaining(named));
});

test('the lock names no registry', () => {
  expect(read('../package-lock.json')).not.toContain('"resolved"');
});
