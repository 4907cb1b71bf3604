import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** How a file is named in messages and results: the same on every platform. */
export function displayPath(file: string): string {
  return path.relative(process.cwd(), file).replaceAll(path.sep, '/') || '.';
}

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

/** Resolves a path as a case gives it, with either kind of slash. */
export function resolveFrom(folder: string, written: string): string {
  return path.resolve(folder, written.replaceAll('\\', '/'));
}

/** An atomic write: a full disk or a kill leaves the old file. */
export function writeAtomically(file: string, text: string): void {
  // Not a fixed name, which a file of the user's or of another run may have.
  const partial = `${file}.${randomUUID()}.tmp`;
  try {
    writeFileSync(partial, text);
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Follows links, as far as the path exists. */
export function realPath(file: string): string {
  if (existsSync(file)) return realpathSync(file);
  const { dir, base, root } = path.parse(path.resolve(file));
  return path.join(dir === root ? dir : realPath(dir), base);
}
