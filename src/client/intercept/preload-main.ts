// With `intercept: true`, every Node process of the agent imports this first.
import { createRequire } from 'node:module';
import { internal } from '../client.ts';
import { aiAgent, aiCall, aiParser } from './ai-sdk.ts';
import { installHooks } from './install.ts';
import { langChainClass, langChainInstance, langChainRunnable, langChainTool } from './langchain.ts';
import { openAiAgent, openAiMcpTool, openAiTool } from './openai-agents.ts';
import { isFrameworkFile } from './rewrite.ts';

const { registry, shared, announceTools } = internal;

/** Later turns end with this error before they start. One that is open must not go on to run real tools. */
function refuse(problem: string): void {
  registry.problem ??= problem;
  announceTools();
  if (shared.open.size > 0) throw new Error(problem);
}

Reflect.set(globalThis, Symbol.for('passk.intercept'), {
  loaded: (title: string) => registry.frameworks.add(title),
  refuse,
  aiAgent,
  aiCall,
  aiParser,
  langChainClass,
  langChainInstance,
  langChainRunnable,
  langChainTool,
  openAiAgent,
  openAiMcpTool,
  openAiTool,
});
installHooks({ rewrites: true });

const early = Object.keys(createRequire(import.meta.url).cache).find(isFrameworkFile);
if (early)
  refuse(`${early} was loaded before \`intercept\` could see it; use --import in place of --require`);
