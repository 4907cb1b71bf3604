#!/usr/bin/env node
import { keepCompiledCode } from './compile-cache.ts';

const [command, ...args] = process.argv.slice(2);

// An agent starts `passk mcp` in every trial, so it loads nothing else.
if (command === 'mcp' && args.length <= 1 && !args[0]?.startsWith('-'))
  void import('./mcp.ts').then(({ serveStdio }) => serveStdio(args[0]));
else {
  keepCompiledCode();
  void import('./program.ts').then(({ runProgram }) => runProgram());
}
