import { graph } from './agent.mjs';

export default async function* ({ transcript }) {
  const usage = { inputTokens: 0, outputTokens: 0 };
  for await (const [chunk] of await graph.stream({ messages: transcript }, { streamMode: 'messages' })) {
    usage.inputTokens += chunk.usage_metadata?.input_tokens ?? 0;
    usage.outputTokens += chunk.usage_metadata?.output_tokens ?? 0;
    if (chunk.type === 'ai') yield { text: chunk.text, usage };
  }
}
