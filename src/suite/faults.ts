import type { Json } from '../core/json.ts';
import type { Fault } from '../drivers/gateway/faults.ts';
import { MODEL_FAULT_MODES, THE_MODEL } from '../drivers/model/proxy/faults.ts';
import { type Case, isAction, needsOf, type Step, type Variant } from './model.ts';
import { usesModelApi } from './model-api.ts';

const SLOW_MS = 2000;

/** What sets a fault variant apart from the plain one. */
interface Faulted extends Pick<Variant, 'steps' | 'needs'> {
  label: string;
  fault: Fault;
  /** `expectRecovery`, for the variant's definition. */
  recovery: unknown;
  needsGolden: boolean;
}

/** Where two blocks share a mode, the label also says which block is meant, since names are unique. */
export function faultsOf({ faults, steps, needs }: Case): Faulted[] {
  const all = faults.flatMap((block) => block.fields.modes.map((mode) => ({ block, mode })));
  const end = steps.findLastIndex((step) => isAction(step) && !isCleanUp(step)) + 1;
  return all.map(({ block, mode }) => {
    const { tool = THE_MODEL, onCall, delayMs = SLOW_MS, expectRecovery } = block.fields;
    const sameMode = all.filter((other) => other.mode === mode);
    const sameTool = sameMode.filter((other) => other.block.fields.tool === block.fields.tool);
    const inTool = sameMode.length > sameTool.length ? ` in ${tool}` : '';
    const onCalls = sameTool.length > 1 && onCall ? ` on call ${onCall.join(', ')}` : '';
    const written: Json[] = block.steps.map(({ declaration, fields }) => [declaration.name, fields]);
    return {
      label: `${mode}${inTool}${onCalls}`,
      fault: { tool, mode, onCall, delayMs },
      recovery: expectRecovery.steps ? written : expectRecovery,
      // Before the clean-ups, which may delete what it looks at.
      steps: steps.toSpliced(end, 0, ...block.steps),
      // The case's own assertions do not run.
      needs: new Set([
        ...[...needs].filter((need) => need !== 'spans' && need !== 'order'),
        ...block.steps.flatMap(needsOf),
      ]),
      needsGolden: block.steps.some((step) => step.declaration.readsGolden),
    };
  });
}

export function checkModelFaults(read: Case): void {
  for (const { fields, place } of read.faults.filter((block) => block.fields.tool === undefined)) {
    if (!fields.model)
      place.at('model').problem('this fault has nothing to hit', 'write model: true, or name a tool');
    if (read.agent && !usesModelApi(read))
      place
        .at('model')
        .problem(
          "a fault of the model needs the agent's model calls",
          'add modelApi to the agent, or to its server',
        );
    for (const [i, mode] of fields.modes.entries())
      if (!MODEL_FAULT_MODES.includes(mode))
        place
          .at('modes', i)
          .problem(`${mode} is no fault of a model`, `use one of: ${MODEL_FAULT_MODES.join(', ')}`);
  }
}

export function isCleanUp(step: Step): boolean {
  return step.loop ? isCleanUp(step.loop) : step.always && !needsOf(step).includes('agent');
}
