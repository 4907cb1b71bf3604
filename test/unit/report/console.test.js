import { expect, test } from 'vitest';
import { escapeLog } from '../../../src/report/console.ts';

test('the log holds no workflow command', () => {
  expect(escapeLog('::error::a\n  ::stop-commands::b\rx ##[error]c\r::debug::d')).not.toMatch(/^\s*::|##\[/m);
});
