import { pipeline } from 'node:stream/promises';
import { messageOf } from '../../../core/errors.ts';
import { readBody } from '../../../core/http/body.ts';
import { type Backends, TRIAL_HEADER } from '../../gateway/backends.ts';
import { wireOf } from '../wire/table.ts';
import { LARGEST_BODY, passedOn } from './relay.ts';
import { type ModelCall, refuseCall } from './server.ts';

/** Gives a server's model call to its trial. */
export function serveBackendCall(call: ModelCall, backends: Backends): void {
  const { request, response, path } = call;
  // As a server starts, it may list models or embed its documents.
  if (backends.isIdle && !wireOf(request.method, path.replace(/\?.*/s, ''))) {
    forward(call).catch((error) => refuseCall(response, messageOf(error)));
    return;
  }
  const traffic = backends.trialOf(request.headers[TRIAL_HEADER], 'a model call')?.traffic;
  if (traffic) void traffic.serve(call);
  else refuseCall(response, 'this model call belongs to no one open trial');
}

async function forward({ request, response, upstream, path }: ModelCall): Promise<void> {
  const body = await readBody(request, LARGEST_BODY);
  const { method, headers } = request;
  const reply = await upstream.send({
    method,
    path,
    headers: passedOn(headers),
    body: body.length > 0 ? body : undefined,
  });
  await pipeline(reply, response.writeHead(reply.statusCode ?? 0, passedOn(reply.headers)));
}
