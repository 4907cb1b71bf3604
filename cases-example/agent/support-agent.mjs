// The support agent as a command, which speaks passk's protocol.
import { createInterface } from 'node:readline';
import { answer } from './rules.mjs';

const emit = (event) => console.log(`@@passk ${JSON.stringify(event)}`);

emit({ type: 'ready' });
for await (const line of createInterface({ input: process.stdin })) {
  emit({ type: 'done', text: `${await answer(JSON.parse(line))} (I am a rule-based stand-in.)` });
}
