import { expect, test } from 'vitest';
import { defuseLog } from '../../../src/report/console.ts';

test('the log holds no workflow command', () => {
  expect(defuseLog('::error::a\n  ::stop-commands::b\rx ##[error]c\r::debug::d')).not.toMatch(/^\s*::|##\[/m);
});
