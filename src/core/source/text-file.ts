import { readFileSync, statSync } from 'node:fs';
import { errorCode, messageOf, StepFailure } from '../errors.ts';
import { displayPath } from '../files.ts';
import { MEBIBYTE } from '../http/body.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  ERR_ENCODING_INVALID_ENCODED_DATA:
    'it is not UTF-8 text; save it as UTF-8 (in a spreadsheet, as "CSV UTF-8")',
};

export function readBytes(file: string, limitMebibytes: number): Buffer {
  return explained(file, () => {
    if (statSync(file).size > limitMebibytes * MEBIBYTE)
      throw new Error(`it is over the limit of ${limitMebibytes} MiB`);
    return readFileSync(file);
  });
}

/** UTF-8, with or without a byte order mark. */
export function readText(file: string, limitMebibytes: number): string {
  const bytes = readBytes(file, limitMebibytes);
  return explained(file, () => new TextDecoder('utf-8', { fatal: true }).decode(bytes));
}

function explained<Value>(file: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new StepFailure(
      `cannot read ${displayPath(file)}: ${CAUSES[errorCode(error) ?? ''] ?? messageOf(error)}`,
    );
  }
}
