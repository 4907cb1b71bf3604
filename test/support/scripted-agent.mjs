// An agent that does what its message says. The message is a JSON list of moves:
//   { call, args }   calls a tool         { say }    answers        { stream }  sends a text event
//   { sleep }        waits                { exit }   ends at once   { event }   sends any event
//   { print }        logs                 { echo }   answers with the turn, or with its pid or env
// A move with `trials: [...]` is made only in those trials. With no `say`, it answers with its tools' replies as JSON.
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const emit = (event) => console.log(`@@passk ${JSON.stringify(event)}`);
// The first `fetch` would cost three times as much as the rest of this process.
const post = (url, body) =>
  new Promise((resolve, reject) => {
    const { request } = process.getBuiltinModule('node:http');
    request(url, { method: 'POST' }, resolve).on('error', reject).end(body);
  }).then(json);

emit({ type: 'ready' });
for await (const line of createInterface({ input: process.stdin })) {
  const turn = JSON.parse(line);
  const replies = [];
  let text;
  for (const move of JSON.parse(turn.message)) {
    if (move.trials && !move.trials.includes(turn.trial)) continue;
    if (move.call) {
      const body = JSON.stringify({ name: move.call, args: move.args });
      replies.push(await post(turn.toolUrl, body));
    }
    if (move.sleep) await sleep(move.sleep);
    if (move.print) console.log(move.print);
    if (move.stream) emit({ type: 'text', text: move.stream });
    if (move.event) emit(move.event);
    if (move.exit !== undefined) process.exit(move.exit);
    if (move.echo) text = JSON.stringify({ turn, pid: process.pid, env: process.env }[move.echo]);
    text = move.say ?? text;
  }
  emit({ type: 'done', text: text ?? JSON.stringify(replies), usage: { inputTokens: 10, outputTokens: 5 } });
}
