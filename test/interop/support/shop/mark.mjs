import { appendFileSync } from 'node:fs';

/** What a real tool does. */
export function mark(name) {
  appendFileSync('real-calls.log', `${name}\n`);
  return `real ${name}`;
}
