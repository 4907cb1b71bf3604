// Reads the ids of passk's children from stdin. When passk dies, stdin closes, and those that are left are killed.
import { createInterface } from 'node:readline';
import { killTrees } from './process-tree.ts';

const watched = new Set<number>();

createInterface({ input: process.stdin })
  .on('line', (line) => {
    const [verb, target] = line.split(' ');
    if (verb === 'watch') watched.add(Number(target));
    else watched.delete(Number(target));
  })
  .on('close', () => killTrees([...watched]));
