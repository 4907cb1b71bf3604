import { cpSync } from 'node:fs';
import path from 'node:path';

/** The program that runs Python handlers. */
export function copyPythonHandlers(root, out) {
  cpSync(path.join(root, 'src/drivers/gateway/handlers/python'), path.join(out, 'python-handlers'), {
    recursive: true,
    filter: (file) => path.basename(file) !== '__pycache__',
  });
}
