import { agent } from './agent.mjs';

const sessions = {};
export default async function* ({ sessionId, message }) {
  const messages = [...(sessions[sessionId] ?? []), { role: 'user', content: message }];
  const result = await agent.stream({ messages });
  for await (const part of result.fullStream) {
    if (part.type === 'text-delta') yield part.text;
    if (part.type === 'error') throw part.error;
  }
  sessions[sessionId] = [...messages, ...(await result.responseMessages)];
  yield { text: '', usage: await result.totalUsage };
}
