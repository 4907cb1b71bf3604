// A tool loop on each official SDK. A stream goes through the SDK's own helper, which checks its events.
import { appendFileSync } from 'node:fs';
import Anthropic from '@anthropic-ai/sdk';
import { GoogleGenAI } from '@google/genai';
import OpenAI, { AzureOpenAI } from 'openai';
import { tool } from 'passk/client';

const run = (name) => () => appendFileSync('real-calls.log', `${name}\n`);
const TOOLS = { lookup: tool('lookup', run('lookup')), send_email: run('send_email') };
const parameters = { type: 'object', properties: { id: { type: 'string' } } };
const declared = (make) => Object.keys(TOOLS).map(make);
const answer = async (name, args) => JSON.stringify((await TOOLS[name](args)) ?? null);
const model = 'm';

async function chat({ chat: { completions } }, content, stream) {
  const tools = declared((name) => ({ type: 'function', function: { name, parameters } }));
  for (const messages = [{ role: 'user', content }]; ; ) {
    const request = { model, messages, tools };
    const { choices } = await (stream
      ? completions.stream(request).finalChatCompletion()
      : completions.create(request));
    const [{ message, finish_reason }] = choices;
    if (!message.tool_calls?.length) return [message.content, finish_reason === 'length'];
    const [{ id, function: called }] = message.tool_calls;
    messages.push(message, {
      role: 'tool',
      tool_call_id: id,
      content: await answer(called.name, JSON.parse(called.arguments)),
    });
  }
}

async function responses({ responses }, content, stream) {
  const tools = declared((name) => ({ type: 'function', name, parameters }));
  for (const input = [{ role: 'user', content }]; ; ) {
    const request = { model, input, tools };
    const reply = await (stream ? responses.stream(request).finalResponse() : responses.create(request));
    const call = reply.output.find(({ type }) => type === 'function_call');
    if (!call) return [reply.output_text, reply.status === 'incomplete'];
    input.push(call, {
      type: 'function_call_output',
      call_id: call.call_id,
      output: await answer(call.name, JSON.parse(call.arguments)),
    });
  }
}

async function messages({ messages: api }, content, stream) {
  const tools = declared((name) => ({ name, input_schema: parameters }));
  for (const messages = [{ role: 'user', content }]; ; ) {
    const request = { model, max_tokens: 100, messages, tools };
    const reply = await (stream ? api.stream(request).finalMessage() : api.create(request));
    const call = reply.content.find(({ type }) => type === 'tool_use');
    if (!call) return [reply.content[0]?.text, reply.stop_reason === 'max_tokens'];
    const result = {
      type: 'tool_result',
      tool_use_id: call.id,
      content: await answer(call.name, call.input),
    };
    messages.push({ role: 'assistant', content: reply.content }, { role: 'user', content: [result] });
  }
}

async function generateContent({ chats }, content, stream) {
  const functionDeclarations = declared((name) => ({ name, parametersJsonSchema: parameters }));
  const session = chats.create({ model, config: { tools: [{ functionDeclarations }] } });
  for (let message = content; ; ) {
    const chunks = stream
      ? await Array.fromAsync(await session.sendMessageStream({ message }))
      : [await session.sendMessage({ message })];
    const [call] = chunks.flatMap(({ functionCalls }) => functionCalls ?? []);
    if (!call)
      return [
        chunks.map(({ text }) => text).join(''),
        chunks.at(-1).candidates[0].finishReason === 'MAX_TOKENS',
      ];
    message = {
      functionResponse: { name: call.name, response: { output: await answer(call.name, call.args) } },
    };
  }
}

/** This SDK has no helper for it. */
async function gathered(events) {
  const reply = { steps: [], output_text: '' };
  let args = '';
  for await (const { step, delta, interaction } of events) {
    if (step) reply.steps.push(step);
    reply.output_text += delta?.text ?? '';
    args += delta?.arguments ?? '';
    Object.assign(reply, interaction);
  }
  if (args) reply.steps[0].arguments = JSON.parse(args);
  return reply;
}

async function interactions({ interactions }, content, stream) {
  const tools = declared((name) => ({ type: 'function', name, parameters }));
  for (let next = { input: content }; ; ) {
    const made = await interactions.create({ model, tools, stream, ...next }, { maxRetries: 0 });
    const reply = stream ? await gathered(made) : made;
    const call = reply.steps.find(({ type }) => type === 'function_call');
    if (!call) return [reply.output_text, reply.status === 'incomplete'];
    const result = await answer(call.name, call.arguments);
    next = {
      previous_interaction_id: reply.id,
      input: [{ type: 'function_result', call_id: call.id, result }],
    };
  }
}

const once = { maxRetries: 0 };
const CLIENTS = {
  openai: () => new OpenAI(once),
  azure: () => new AzureOpenAI({ ...once, apiVersion: '2025-04-01-preview' }),
  anthropic: () => new Anthropic(once),
  google: () => new GoogleGenAI({}),
};
const LOOPS = { chat, responses, messages, generateContent, interactions };

export default async function ({ message, context: { provider, format, stream } }) {
  try {
    const [text, isCut] = await LOOPS[format](CLIENTS[provider](), message, stream);
    return `said "${text ?? ''}"${isCut ? ', cut' : ''}`;
  } catch (error) {
    if (!error.status) throw error;
    return `status ${error.status}`;
  }
}
