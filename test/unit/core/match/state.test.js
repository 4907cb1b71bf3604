import { expect, test } from 'vitest';
import { outputMismatch } from '../../../../src/core/match/output.ts';
import { stateMismatch } from '../../../../src/core/match/state.ts';

const mismatch = (value, contains) => stateMismatch({ contains }, [], { initial: value, current: value });

test('a `contains` that any World would meet fails', () => {
  expect(mismatch('abc', '')).toContain('proves nothing');
  expect(mismatch({ a: 1 }, {})).toContain('proves nothing');
  expect(mismatch([{ a: 1 }], {})).toContain('proves nothing');
  expect(mismatch(['a', ''], '')).toBeUndefined();
});

const prohibiting = (notRegex) => outputMismatch({ notRegex }, { label: 'it', value: 'Error 4471' });

test.each([
  [String.raw`\AError`, String.raw`JavaScript has no \A; write ^`],
  [String.raw`4471\z`, String.raw`JavaScript has no \z; write $`],
  ['[[:digit:]]{4}', 'JavaScript has no [:digit:]'],
])('%s, of another dialect, is refused', (source, cause) =>
  expect(prohibiting(source)).rejects.toThrow(cause),
);

test('a `notRegex` between slashes fails, unless they are plainly part of it', async () => {
  for (const source of ['/error/i', String.raw`/\d{4}/`])
    expect(await prohibiting(source)).toContain('proves nothing');
  for (const source of [String.raw`\/admin\/`, '/api/orders/', '/etc/passwd', String.raw`C:\\Admin`])
    expect(await prohibiting(source)).toBeUndefined();
});
