// An agent that runs a tool loop with a model. passk sets OPENAI_BASE_URL to its own proxy.
const SYSTEM = 'You tell customers what they ordered.';
const parameters = { type: 'object', properties: { orderId: { type: 'string' } }, required: ['orderId'] };
const tools = [{ type: 'function', function: { name: 'lookup_order', parameters } }];

function post(url, body) {
  const headers = { 'content-type': 'application/json' };
  return fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
}

async function ask(messages, retries = 1) {
  const url = `${process.env.OPENAI_BASE_URL}/chat/completions`;
  const response = await post(url, { model: 'stand-in', messages, tools });
  if (response.ok) return (await response.json()).choices[0].message;
  if (retries > 0) return ask(messages, retries - 1);
  throw new Error(`the model answered HTTP ${response.status}`);
}

export default async function answer(turn) {
  const messages = [{ role: 'system', content: SYSTEM }, ...turn.messages];
  for (;;) {
    const message = await ask(messages);
    if (!message.tool_calls) return message.content;
    messages.push(message);
    for (const { id, function: call } of message.tool_calls) {
      const response = await post(turn.toolUrl, { name: call.name, args: JSON.parse(call.arguments) });
      messages.push({
        role: 'tool',
        tool_call_id: id,
        content: JSON.stringify((await response.json()).value),
      });
    }
  }
}
