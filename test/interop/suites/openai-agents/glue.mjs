import { MemorySession, run } from '@openai/agents';
import { agent } from './agent.mjs';

const sessions = {};
export default async function* ({ sessionId, message }) {
  sessions[sessionId] ??= new MemorySession();
  const result = await run(agent, message, { stream: true, session: sessions[sessionId] });
  yield* result.toTextStream();
  await result.completed;
  yield { text: '', usage: result.state.usage };
}
