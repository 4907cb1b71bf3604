import { untilAborted } from '../../core/deadline.ts';
import { InvalidInput } from '../../core/diagnostics.ts';
import { messageOf } from '../../core/errors.ts';
import type { Place } from '../../core/source/place.ts';
import { hasPlaceholder } from '../../core/template/syntax.ts';
import { resolveHandler } from '../../drivers/gateway/handler.ts';
import { HandlerPool } from '../../drivers/gateway/handlers/pool.ts';
import { isPython } from '../../drivers/gateway/handlers/python.ts';
import type { Suite } from '../../suite/load.ts';

const FIX = 'write FILE#EXPORT, with FILE relative to this file';
const PYTHON_FIX =
  "write FILE#FUNCTION, with FILE relative to this file, and activate the project's environment";

/** Imports every handler, and throws InvalidInput where one fails. Loading a suite runs no user code, so this is apart. */
export async function checkHandlers({ variants }: Suite, stop = new AbortController().signal): Promise<void> {
  const pool = new HandlerPool();
  const seen = new Set<string>();
  const failed: Place[] = [];
  try {
    for (const { steps, settings } of variants) {
      for (const { fields, place } of steps) {
        if (typeof fields.handler !== 'string' || hasPlaceholder(fields.handler)) continue;
        const handler = resolveHandler(fields.handler, place.folder);
        const key = `${handler.file}#${handler.name}`;
        if (seen.has(key)) continue;
        seen.add(key);
        const hosts = pool.hostsFor(handler);
        try {
          const host = await untilAborted(hosts.take(), stop);
          await untilAborted(host.load(handler, settings.startTimeoutMs), stop).finally(() =>
            hosts.giveBack(host),
          );
        } catch (error) {
          if (stop.aborted) return;
          place.at('handler').problem(messageOf(error), isPython(handler.file) ? PYTHON_FIX : FIX);
          failed.push(place);
        }
      }
    }
  } finally {
    await pool.close();
  }
  if (failed.length > 0) throw new InvalidInput(failed.flatMap(({ problems }) => problems));
}
