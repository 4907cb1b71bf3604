// Tells the files that passk wrote from others of the same name.
import { closeSync, lstatSync, openSync, readSync } from 'node:fs';
import path from 'node:path';

const HEAD_BYTES = 65_536;
const RECORD = /^\{"variant":".*?","trial":\d+,"outcome":"[\w-]+","attempts":/s;

/** How each file starts, in every release. */
const STARTS: Record<string, RegExp> = {
  'plan.json': /^\{\s*"version":\s*\d+,\s*"createdAt":\s*"[^"]+",\s*"gate":/,
  'trials.jsonl': RECORD,
  'comparison.jsonl': RECORD,
  'end.json': /^\{\s*"finished":\s*\w+,\s*"(stopped|notes|lateCalls)":/,
  'history.json': /^\{\s*"version":\s*\d+,\s*"createdAt":\s*"[^"]+",\s*"(commit|branch|variants)":/,
  'recordings.json': /^\{"version":\d+,"variants":\[/,
  'results.json': /^\{\s*"version":\s*\d+,\s*"verdict":\s*"\w+",\s*"reasons":/,
  'summary.md': /^### \S+ passk: /,
  'junit.xml': /^<\?xml [^>]*>\s*<testsuites name="passk" /,
  'report.html': /^<!doctype html>\s*<html lang="en"><head>(?:<meta [^>]*>)*<title>passk: /,
};

/** Those of the names that something other than a run's file has taken. */
export function foreignFiles(folder: string, names: string[]): string[] {
  return names.filter((name) => {
    const stats = lstatSync(path.join(folder, name), { throwIfNoEntry: false });
    if (!stats) return false;
    if (!stats.isFile()) return true;
    // A run may be killed between making a file and writing to it.
    return !isOwn(folder, stats.size === 0 ? 'plan.json' : name);
  });
}

function isOwn(folder: string, name: string): boolean {
  const file = path.join(folder, name);
  if (!lstatSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  const descriptor = openSync(file, 'r');
  try {
    const head = Buffer.alloc(HEAD_BYTES);
    return STARTS[name]?.test(head.toString('utf8', 0, readSync(descriptor, head))) ?? false;
  } finally {
    closeSync(descriptor);
  }
}
