import { test } from 'vitest';
import { withOwnSecrets } from '../../src/core/secrets/secrets.ts';

/** A test that may register secrets, as a run does. No other test sees them. */
export function testWithSecrets(name, body) {
  test(name, () => withOwnSecrets(body));
}
