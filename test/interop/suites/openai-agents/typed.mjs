import { Agent, run, setOpenAIAPI } from '@openai/agents';
import { z } from 'zod';

setOpenAIAPI('chat_completions');
const billing = new Agent({
  name: 'billing',
  model: 'support',
  outputType: z.object({ status: z.string() }),
});
const triage = Agent.create({ name: 'triage', model: 'support', handoffs: [billing] });

export default async ({ message }) => (await run(triage, message)).finalOutput.status;
