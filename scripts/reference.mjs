// Writes the generated pages of docs/reference/. `npm test` checks that they are current.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { referencePages } from './reference/pages.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
for (const [file, text] of await referencePages(root)) writeFileSync(path.join(root, file), text);
