import type { AgentSession } from '../../drivers/agent/protocol.ts';
import type { Toolbox } from '../../drivers/gateway/toolbox.ts';

/** Takes off each turn's times how long passk held tool replies back, to see which calls came together. */
export function withoutHeldTime(session: AgentSession, tools: Toolbox): AgentSession {
  const send: AgentSession['send'] = async (turn, signal, listener) => {
    const atStart = tools.heldMs;
    let atFirstText: number | undefined;
    const text = (piece: string): void => {
      if (piece.trim() !== '') atFirstText ??= tools.heldMs;
      listener.text(piece);
    };
    const reply = await session.send(turn, signal, { ...listener, text });
    if (tools.heldMs === atStart) return reply;
    const less = (ms: number, held: number): number => Math.max(0, Math.round(ms - (held - atStart)));
    const latencyMs = less(reply.latencyMs, tools.heldMs);
    const ttftMs = Math.min(latencyMs, less(reply.ttftMs, atFirstText ?? atStart));
    return { ...reply, latencyMs, ttftMs };
  };
  return { ...session, send };
}
