// src/core/http/body.ts
var TooLarge = class extends Error {};
const MEBIBYTE = 1048576;
async function readBody(stream, limitBytes) {
	const chunks = [];
	let size = 0;
	for await (const chunk of stream.iterator({ destroyOnReturn: false })) {
		size += chunk.length;
		if (size > limitBytes) throw new TooLarge(`the body is over the limit of ${limitBytes / MEBIBYTE} MiB`);
		chunks.push(chunk);
	}
	return Buffer.concat(chunks, size);
}
export { TooLarge as n, readBody as r, MEBIBYTE as t };
