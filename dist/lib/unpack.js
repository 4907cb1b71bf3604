import { i as __toESM } from "./rolldown-runtime.js";
import { createWriteStream, mkdirSync } from "node:fs";
import path from "node:path";
import { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { t as require_unzip } from "./vendor/unzip-stream.js";
import { n as TooLarge } from "./body.js";
import { t as FILES } from "./folder.js";
// src/github/unpack.ts
var import_unzip = /* @__PURE__ */ __toESM(require_unzip(), 1);
const WANTED = [
	FILES.plan,
	FILES.trials,
	FILES.comparison,
	FILES.ending
];
const MAX_ENTRIES = 100;
function unpacker(limitMib) {
	const used = {
		downloaded: 0,
		unpacked: 0
	};
	async function* counted(bytes, stage) {
		for await (const chunk of bytes) {
			used[stage] += chunk.length;
			if (used[stage] > limitMib * 1048576) throw new TooLarge(`the results are over the limit of ${limitMib} MiB when ${stage}`);
			yield chunk;
		}
	}
	return async (zip, folder) => {
		mkdirSync(folder, { recursive: true });
		let seen = 0;
		const write = async (entry) => {
			if (++seen > MAX_ENTRIES) throw new TooLarge(`an artifact holds over ${MAX_ENTRIES} files`);
			const target = WANTED.includes(entry.path) ? createWriteStream(path.join(folder, entry.path)) : new Writable({ write: (_bytes, _encoding, done) => done() });
			await pipeline(entry, (bytes) => counted(bytes, "unpacked"), target);
		};
		const entries = new Writable({
			objectMode: true,
			write: (entry, _encoding, done) => void write(entry).then(() => done(), done)
		});
		await pipeline(counted(zip, "downloaded"), (0, import_unzip.Parse)(), entries);
	};
}
export { unpacker };
