// Runs mocks' handlers, one call at a time, in a process that passk can kill.
import { pathToFileURL } from 'node:url';
import { messageOf } from '../../../core/errors.ts';
import { displayPath } from '../../../core/files.ts';
import { type Json, type JsonObject, mapLongIntegers } from '../../../core/json.ts';
import { applyPatch } from '../../../core/world/patch.ts';
import type { HandlerName, HostReply, HostRequest } from '../handler.ts';
import { callHandler, type HandlerFunction } from './call.ts';

const worlds: JsonObject[] = [];
const channel = process.send?.bind(process);
const send = (reply: HostReply): unknown => channel?.(reply);
// An imported server may announce itself with `process.send?.('ready')`.
process.send = undefined;

async function importHandler({ file, name }: HandlerName): Promise<HandlerFunction> {
  const exported: Record<string, unknown> = await import(pathToFileURL(file).href).catch((error) => {
    throw new Error(
      `cannot import \`${displayPath(file)}\`: ${messageOf(error).split(' imported from ')[0]}`,
    );
  });
  const handler = exported[name];
  if (typeof handler === 'function') return handler as HandlerFunction;
  throw new Error(
    `\`${displayPath(file)}\` exports no function \`${name}\`; it has: ${Object.keys(exported).join(', ')}`,
  );
}

async function answer(request: HostRequest): Promise<HostReply> {
  if (request.type === 'ping') return { type: 'pong' };
  if (request.type === 'load') return importHandler(request.handler).then(() => ({ type: 'loaded' }));
  const { handler, args, slot, patch } = request;
  // As for a JavaScript agent, a long integer is text, so that `===` finds an id wherever it came from.
  const asText = <Value>(value: Value): Value => mapLongIntegers(value as Json, String) as Value;
  const world = applyPatch(worlds[slot], asText(patch)) as JsonObject;
  worlds[slot] = world;
  return callHandler(await importHandler(handler), asText(args), world);
}

process.on('message', (request: HostRequest) => {
  answer(request).then(send, (error) => send({ type: 'broken', message: messageOf(error) }));
});
process.on('uncaughtException', (error) => send({ type: 'uncaught', message: messageOf(error) }));
process.on('disconnect', () => process.exit());
