// How protocols over a WebSocket wrap their JSON.
import { type Json, parseJson } from '../../core/json.ts';

/** Socket.IO and SignalR put several in one message. */
export function packetsIn(message: string): string[] {
  return message.split('\x1e').filter(Boolean);
}

/** Protocols put a code before it, as Socket.IO does in `42["token", …]`. */
export function jsonOf(event: string): Json | undefined {
  return parseJson(/["[{].*/s.exec(event)?.[0] ?? '');
}
