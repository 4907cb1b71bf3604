// Playwright stores the messages of a WebSocket in one resource, a line of JSON each.
import { type Json, valueAt } from '../../../core/json.ts';
import { MASK, type Mask } from '../../../core/secrets/mask.ts';
import { credentialsOfPackets } from './credentials.ts';
import { joinToSecret } from './pieces.ts';

const TEXT_OPCODE = 1;

interface SocketMessage {
  type: 'send' | 'receive';
  opcode: number;
  data: string;
}

/** The name of the resource, where the event of the trace is a WebSocket's. */
export function socketFileOf(event: Json): string | undefined {
  const file = valueAt(event, ['snapshot', 'response', 'content', '_file']);
  const isSocket = valueAt(event, ['snapshot', '_resourceType']) === 'websocket';
  return isSocket && typeof file === 'string' ? file : undefined;
}

export function credentialsOfSocket(log: string): string[] {
  return messagesIn(log).flatMap(({ opcode, data }) =>
    opcode === TEXT_OPCODE ? credentialsOfPackets(data) : [],
  );
}

/** A binary message cannot be masked, and neither can the messages that spell out a secret. */
export function maskSocket(log: string, mask: Mask): string {
  const messages = messagesIn(log);
  const spelling = ['send', 'receive'].filter((side) => {
    const texts = messages.filter(({ type, opcode }) => type === side && opcode === TEXT_OPCODE);
    return joinToSecret(
      texts.map(({ data }) => data),
      mask,
    );
  });
  const masked = messages.map((message) => {
    const isKept = message.opcode === TEXT_OPCODE && !spelling.includes(message.type);
    return { ...message, opcode: TEXT_OPCODE, data: isKept ? mask(message.data) : MASK };
  });
  return masked.map((message) => `${JSON.stringify(message)}\n`).join('');
}

/** The last line may still have been on its way to the disk. */
function messagesIn(log: string): SocketMessage[] {
  return log
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}
