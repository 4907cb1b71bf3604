import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { globbySync } from 'globby';
import { expect, test } from 'vitest';
import { STEP_NAMES } from '../../../src/steps/table.ts';

const cwd = fileURLToPath(new URL('../../..', import.meta.url));
const textOf = (...patterns) =>
  globbySync([...patterns, '!**/node_modules/**'], { cwd, absolute: true })
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
const namesNotIn = (text) => {
  const words = new Set(text.match(/\w+/g));
  return STEP_NAMES.filter((name) => !words.has(name));
};

test('every step and alias is in a test', () => {
  expect(namesNotIn(textOf('test/**/*.test.js', 'test/support/*.js', 'test/e2e/*/site.js'))).toEqual([]);
});
