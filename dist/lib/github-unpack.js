const { createWriteStream, mkdirSync } = globalThis.process.getBuiltinModule("node:fs");
const path = globalThis.process.getBuiltinModule("node:path");
const { pipeline } = globalThis.process.getBuiltinModule("node:stream/promises");
import { t as require_yauzl } from "./vendor/yauzl.js";
import { It as TooLarge } from "./core.js";
import { m as FILES } from "./results.js";
// src/github/unpack.ts
var import_yauzl = require_yauzl();
const WANTED = [
	FILES.plan,
	FILES.trials,
	FILES.comparison,
	FILES.ending,
	FILES.history,
	FILES.recordings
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
		const saved = path.join(folder, "artifact.zip");
		await pipeline(counted(zip, "downloaded"), createWriteStream(saved));
		const archive = await import_yauzl.openPromise(saved, {
			decodeStrings: false,
			validateEntrySizes: false
		});
		try {
			if (archive.entryCount > MAX_ENTRIES) throw new TooLarge(`an artifact holds over ${MAX_ENTRIES} files`);
			for await (const entry of archive.eachEntry()) {
				const name = entry.fileNameRaw.toString();
				if (!WANTED.includes(name)) continue;
				await pipeline(await archive.openReadStreamPromise(entry), (bytes) => counted(bytes, "unpacked"), createWriteStream(path.join(folder, name)));
			}
		} finally {
			archive.close();
		}
	};
}
export { unpacker };
