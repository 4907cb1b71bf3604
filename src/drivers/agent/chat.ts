import { asText, jsonText } from '../../core/json.ts';
import type { Event, ToolReply } from '../../transcript/events.ts';

interface ChatCall {
  id: string;
  type: 'function';
  function: { name: string; arguments: string };
}

/** A message of OpenAI's Chat Completions. */
export type ChatMessage =
  | { role: 'user' | 'assistant'; content: string }
  | { role: 'assistant'; content: null; tool_calls: ChatCall[] }
  | { role: 'tool'; tool_call_id: string; content: string };

/** One session so far, with its tool calls. Calls that were made together share a message. */
export function chatMessages(events: readonly Event[], session: number): ChatMessage[] {
  const start = events.findIndex((event) => event.type === 'message' && event.session === session);
  const messages: ChatMessage[] = [];
  let calls: ChatCall[] | undefined;
  let count = 0;
  for (const event of events.slice(start)) {
    if (event.type === 'message') {
      messages.push({ role: event.role, content: event.content });
      calls = undefined;
    } else if (event.type === 'call' && event.reply && !event.nested) {
      if (!calls || !event.together) {
        calls = [];
        messages.push({ role: 'assistant', content: null, tool_calls: calls });
      }
      const id = `call_${++count}`;
      calls.push({ id, type: 'function', function: { name: event.tool, arguments: jsonText(event.args) } });
      messages.push({ role: 'tool', tool_call_id: id, content: contentOf(event.reply) });
    }
  }
  return messages;
}

function contentOf(reply: ToolReply): string {
  if (reply.kind === 'error') return `Error: ${reply.message}`;
  return reply.kind === 'raw' ? reply.text : asText(reply.value);
}
