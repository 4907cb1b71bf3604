import { anthropic } from './anthropic.ts';
import { gemini } from './gemini.ts';
import { geminiInteractions } from './gemini-interactions.ts';
import { openaiChat } from './openai-chat.ts';
import { openaiResponses } from './openai-responses.ts';
import type { Wire } from './wire.ts';

const WIRES = [openaiChat, openaiResponses, anthropic, gemini, geminiInteractions];

/** By the path alone, since one provider's server may speak another's format. */
export function wireOf(method: string | undefined, pathname: string): Wire | undefined {
  return method === 'POST' ? WIRES.find(({ path }) => path.test(pathname.replace(/\/+$/, ''))) : undefined;
}
