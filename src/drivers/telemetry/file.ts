import { messageOf, StepFailure } from '../../core/errors.ts';
import { displayPath } from '../../core/files.ts';
import { explainJsonError, lineAt } from '../../core/json-text.ts';
import { readBytes, readText } from '../../core/source/text-file.ts';
import type { Span } from '../../transcript/events.ts';
import { decodeRequest, spansOfJson } from './otlp.ts';

const LIMIT_MEBIBYTES = 256;
const PROTOBUF = /\.(pb|binpb|protobuf|proto|bin)$/i;

/** The file's name says whether it is protobuf. Any other holds one JSON request, or one a line. */
export async function readSpansFile(file: string): Promise<Span[]> {
  const name = displayPath(file);
  if (!PROTOBUF.test(file)) return fromJson(readText(file, LIMIT_MEBIBYTES), name);
  return decodeRequest(readBytes(file, LIMIT_MEBIBYTES), 'protobuf').catch((error) => {
    throw new StepFailure(`${name}: ${messageOf(error)}`);
  });
}

function fromJson(text: string, name: string): Span[] {
  const isLines = /^\s*\{[^\r\n]*\}[ \t]*([\r\n]|$)/.test(text);
  const parts = isLines ? text.split(/\r\n?|\n/) : [text];
  return parts.flatMap((part, i) => {
    if (part.trim() === '') return [];
    try {
      return spansOfJson(part);
    } catch (error) {
      const { message, offset } =
        error instanceof SyntaxError
          ? explainJsonError(error, part)
          : { message: messageOf(error), offset: undefined };
      const line = isLines ? i + 1 : offset !== undefined && lineAt(part, offset);
      throw new StepFailure(`${name}${line ? `:${line}` : ''}: ${message}`);
    }
  });
}
