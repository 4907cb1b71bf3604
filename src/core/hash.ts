import { createHash } from 'node:crypto';
import { canonical } from './json.ts';

export function hashOf(value: unknown, length = 16): string {
  return createHash('sha256').update(canonical(value)).digest('hex').slice(0, length);
}
