// A tool that passk cannot see is never recorded, so "it was not called" would prove nothing.
import { code, didYouMean } from '../core/wording.ts';
import type { CallBounds } from '../steps/define.ts';
import type { Finding, ToolCall, ToolWiring } from '../transcript/events.ts';

/** Why calls of this tool may not reach passk. An agent that reports no wiring calls the gateway itself. */
export function whyUnseen(
  tool: string,
  wiring: ToolWiring | undefined,
  calls: readonly ToolCall[],
): string | undefined {
  if (!wiring || wiring.offered?.includes(tool)) return undefined;
  // First, since a wrapped tool may have the same name.
  const known = wiring.unseen?.find(({ name }) => name === tool);
  if (known)
    return `${known.why}. Use a function tool, by the name that the model calls, or remove the check`;
  if (wiring.direct || wiring.wrapped.includes(tool) || calls.some((call) => call.tool === tool))
    return undefined;
  return wiring.frameworks
    ? `the agent's framework has no such tool; ${didYouMean(tool, wiring.wrapped)}. If the agent runs it another way, wrap it with the client's \`tool\``
    : "it is not wrapped, so it would run for real. Set `intercept: true` on the agent, or wrap it with the client's `tool`";
}

/** A finding for each tool that a check forbids or limits, and cannot see. */
export function unseenTools(
  bounds: CallBounds[],
  wiring: ToolWiring | undefined,
  calls: readonly ToolCall[],
): Finding[] {
  return bounds.flatMap(({ tool, most = Number.POSITIVE_INFINITY }) => {
    const why = Number.isFinite(most) && whyUnseen(tool, wiring, calls);
    return why ? { message: `passk cannot see calls of ${code(tool)}: ${why}`, like: `unseen ${tool}` } : [];
  });
}
