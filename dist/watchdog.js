const { createInterface } = globalThis.process.getBuiltinModule("node:readline");
import { t as killTrees } from "./lib/core-basics.js";
// src/core/process/watchdog-main.ts
const watched = /* @__PURE__ */ new Set();
createInterface({ input: process.stdin }).on("line", (line) => {
	const [verb, target] = line.split(" ");
	if (verb === "watch") watched.add(Number(target));
	else watched.delete(Number(target));
}).on("close", () => killTrees([...watched]));
export {};
