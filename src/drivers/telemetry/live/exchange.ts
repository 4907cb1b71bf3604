// One request and reply of OTLP/HTTP: https://opentelemetry.io/docs/specs/otlp/#otlphttp
import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { errorCode, messageOf } from '../../../core/errors.ts';
import { MEBIBYTE, readBody, TooLarge } from '../../../core/http/body.ts';
import type { Span } from '../../../transcript/events.ts';
import { decodeRequest } from '../otlp.ts';

const MAX_BODY_MEBIBYTES = 64;
const JSON_TYPE = 'application/json';
const PROTOBUF_TYPE = 'application/x-protobuf';

class Unsupported extends Error {}

export async function readBatch(request: IncomingMessage): Promise<{ spans: Span[]; mebibytes: number }> {
  const type = typeOf(request);
  const coding = request.headers['content-encoding']?.toLowerCase() ?? 'identity';
  if (type !== JSON_TYPE && type !== PROTOBUF_TYPE)
    throw new Unsupported(`its Content-Type must be ${JSON_TYPE} or ${PROTOBUF_TYPE}`);
  if (coding !== 'gzip' && coding !== 'identity')
    throw new Unsupported('its Content-Encoding must be gzip or none');
  const sent = await readBody(request, MAX_BODY_MEBIBYTES * MEBIBYTE);
  const body = coding === 'gzip' ? await unzipped(sent) : sent;
  const spans = await decodeRequest(body, type === JSON_TYPE ? 'json' : 'protobuf');
  return { spans, mebibytes: body.length / MEBIBYTE };
}

/** None of these makes an exporter send the batch again. */
export function statusOf(error: unknown): number {
  if (error instanceof TooLarge) return 413;
  return error instanceof Unsupported ? 415 : 400;
}

/** An ExportTraceServiceResponse, which is empty unless spans were rejected. */
export async function accept(response: ServerResponse, rejected = 0): Promise<void> {
  if (rejected === 0) return reply(response, 200, {}, new Uint8Array());
  const errorMessage = "over passk's limit for one trial";
  const bytes = (await writer()).uint32(10).fork().uint32(8).int64(rejected).uint32(18).string(errorMessage);
  const partialSuccess = { rejectedSpans: String(rejected), errorMessage };
  reply(response, 200, { partialSuccess }, bytes.ldelim().finish());
}

/** A google.rpc.Status. */
export async function refuse(response: ServerResponse, status: number, message: string): Promise<void> {
  reply(response, status, { message }, (await writer()).uint32(18).string(message).finish());
}

/** In the encoding of the request, and once that has been sent whole: a client may not read until then. */
function reply(response: ServerResponse, status: number, json: object, protobuf: Uint8Array): void {
  const { req: request } = response;
  const isJson = typeOf(request) === JSON_TYPE;
  const send = (): void => {
    response.statusCode = status;
    response.setHeader('content-type', isJson ? JSON_TYPE : PROTOBUF_TYPE);
    response.end(isJson ? JSON.stringify(json) : protobuf);
  };
  if (request.readableEnded) send();
  else request.once('end', send).resume();
}

async function writer(): Promise<import('protobufjs').Writer> {
  return (await import('protobufjs/light.js')).default.Writer.create();
}

function typeOf(request: IncomingMessage): string | undefined {
  return request.headers['content-type']?.split(';')[0]?.trim().toLowerCase();
}

async function unzipped(body: Buffer): Promise<Buffer> {
  try {
    return await promisify(gunzip)(body, { maxOutputLength: MAX_BODY_MEBIBYTES * MEBIBYTE });
  } catch (error) {
    throw errorCode(error) === 'ERR_BUFFER_TOO_LARGE'
      ? new TooLarge(`unzipped, the body is over the limit of ${MAX_BODY_MEBIBYTES} MiB`)
      : new Error(`not gzip: ${messageOf(error)}`);
  }
}
