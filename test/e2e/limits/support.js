import { truncateSync } from 'node:fs';

export const MIB = 2 ** 20;
export const MEMORY_CAP = { NODE_OPTIONS: '--max-old-space-size=256' };

export const many = (n, line, between = '\n') => Array.from({ length: n }, (_, i) => line(i)).join(between);

/** Makes files of these sizes in MiB, and a byte more, that take no room on the disk. */
export function oversize(project, sizes) {
  for (const [name, mebibytes] of Object.entries(sizes)) {
    if (!project.has(name)) project.write({ [name]: '' });
    truncateSync(project.path(name), mebibytes * MIB + 1);
  }
}
