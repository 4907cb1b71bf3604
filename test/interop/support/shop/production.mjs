// The same agent with no passk around it.
import handler from './glue.mjs';

const message = 'Refund order 4471';
let answer = '';
for await (const piece of handler({
  sessionId: '1',
  message,
  transcript: [{ role: 'user', content: message }],
}))
  answer += piece.text ?? piece;
console.log(answer);
