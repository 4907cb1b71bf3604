import { hash } from 'node:crypto';
import { canonical } from './json.ts';

export function hashOf(value: unknown, length = 16): string {
  return hash('sha256', typeof value === 'string' ? JSON.stringify(value) : canonical(value)).slice(
    0,
    length,
  );
}
