import { readdirSync, readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';

/** Every file of the results folder and every entry of its traces, as `[name, text]`. */
export function storedBy(project) {
  return readdirSync(project.path('passk-results'), { recursive: true })
    .filter((name) => /\.\w+$/.test(name))
    .flatMap((name) => {
      const bytes = readFileSync(project.path(`passk-results/${name}`));
      return name.endsWith('.zip')
        ? Object.entries(unzipSync(bytes)).map(([entry, inner]) => [`${name}/${entry}`, inner])
        : [[name, bytes]];
    })
    .map(([name, bytes]) => [name, String(Buffer.from(bytes))]);
}

/** Where the pattern matches, each with a little of what leads up to it. */
export function leaksIn(outputs, pattern) {
  return outputs.flatMap(([name, text]) =>
    [...text.matchAll(new RegExp(pattern, 'g'))].map(
      ({ index }) => `${name}: ${text.slice(Math.max(0, index - 60), index + 30)}`,
    ),
  );
}
