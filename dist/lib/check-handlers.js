import { i as untilAborted } from "./child.js";
import { t as InvalidInput } from "./diagnostics.js";
import { o as messageOf } from "./errors.js";
import { n as hasPlaceholder } from "./syntax.js";
import { E as HandlerPool, x as resolveHandler } from "./load.js";
// src/commands/run/check-handlers.ts
async function checkHandlers({ variants }, stop = new AbortController().signal) {
	const pool = new HandlerPool();
	const seen = /* @__PURE__ */ new Set();
	const failed = [];
	try {
		for (const { steps, settings } of variants) for (const { fields, place } of steps) {
			if (typeof fields.handler !== "string" || hasPlaceholder(fields.handler)) continue;
			const handler = resolveHandler(fields.handler, place.folder);
			const key = `${handler.file}#${handler.name}`;
			if (seen.has(key)) continue;
			seen.add(key);
			const host = await pool.take();
			try {
				await untilAborted(host.load(handler, settings.startTimeoutMs), stop);
			} catch (error) {
				if (stop.aborted) return;
				place.at("handler").problem(messageOf(error), "write FILE#EXPORT, with FILE relative to this file");
				failed.push(place);
			}
			pool.giveBack(host);
		}
	} finally {
		await pool.close();
	}
	if (failed.length > 0) throw new InvalidInput(failed.flatMap(({ problems }) => problems));
}
export { checkHandlers as t };
