#!/usr/bin/env node
const module = globalThis.process.getBuiltinModule("node:module");
const path = globalThis.process.getBuiltinModule("node:path");
// src/cli/compile-cache.ts
function keepCompiledCode() {
	const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
	const caches = XDG_CACHE_HOME || LOCALAPPDATA || HOME && path.join(HOME, ".cache");
	const { enableCompileCache } = module;
	if (caches && path.isAbsolute(caches)) enableCompileCache?.(path.join(caches, "passk"));
}
// src/cli/main.ts
const [command, ...args] = process.argv.slice(2);
if (command === "mcp" && args.length <= 1 && !args[0]?.startsWith("-")) import("./lib/cli-mcp.js").then(({ serveStdio }) => serveStdio(args[0]));
else {
	keepCompiledCode();
	import("./lib/cli-program.js").then(({ runProgram }) => runProgram());
}
export {};
