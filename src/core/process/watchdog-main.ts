// Is told of passk's children on stdin, which closes when passk dies, and then kills those that are left.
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
