import { resolveFrom } from '../../core/files.ts';
import type { Pacers } from '../model/pacer.ts';
import { CommandAgent, type CommandOptions } from './command.ts';
import type { AgentConfig } from './config.ts';
import { modelAgent } from './model.ts';
import { moduleCommand } from './module.ts';
import type { Agent } from './protocol.ts';
import { systemPrompt } from './system-prompt.ts';
import { urlAgent } from './url.ts';

export interface AgentOptions {
  /** Of the file that declares the agent. */
  folder: string;
  startTimeoutMs: number;
  pacers: Pacers;
  /** For an agent with `modelApi`. */
  models?: CommandOptions['models'];
}

/** `config` has its templates rendered. */
export function createAgent(
  config: AgentConfig,
  { folder, startTimeoutMs, pacers, models }: AgentOptions,
): Agent {
  const { url, module, env, reuse = false, intercept = false } = config;
  if (config.model) {
    const { system } = config.model;
    return modelAgent({ ...config.model, system: system && systemPrompt(system, folder) }, pacers);
  }
  if (url !== undefined) return urlAgent(url, config);
  const command = module === undefined ? (config.command ?? '') : moduleCommand(resolveFrom(folder, module));
  return new CommandAgent({ command, cwd: folder, env, reuse, intercept, startTimeoutMs, models });
}
