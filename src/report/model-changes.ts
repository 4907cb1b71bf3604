import { count } from '../core/wording.ts';
import type { Results } from '../results/results.ts';

export const MODEL_SAW = 'What the model saw differently';
export const CHANGES_SHOWN = 3;

const PARTS = {
  system: 'system prompt',
  tools: 'tool definitions',
  model: 'model',
  settings: 'settings',
  upstream: 'address',
  conversation: 'conversation',
};

export function changeTitle({ part, variants }: Results['modelChanges'][number]): string {
  return `${PARTS[part]}, in ${count(variants.length, 'variant')}`;
}
