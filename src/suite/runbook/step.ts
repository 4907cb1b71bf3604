import { childOf, isObject, type Json, type JsonObject } from '../../core/json.ts';
import { anyMapping, anyValue, choice, fields, list, optional } from '../../core/schema/fields.ts';
import { check } from '../../core/source/check.ts';
import type { Place } from '../../core/source/place.ts';
import { commonStepFields, descriptive } from '../format.ts';
import { readAction } from './actions.ts';

export const StepFields = fields(
  {
    action: optional(anyMapping('What the step does, with its `type`.', { deferred: true })),
    captures: optional(list(anyMapping('A capture.'), 'Variables to set after the action.', { minItems: 0 })),
    memoryOperations: optional(list(anyMapping('An operation.'), 'Run after the captures.', { minItems: 0 })),
    loop: optional(anyMapping('How `steps` repeat.', { deferred: true })),
    steps: optional(anyValue('What each round of the loop does.', { deferred: true })),
    always: commonStepFields.always,
    ordinal: descriptive,
    description: descriptive,
    url: descriptive,
    riskLevel: descriptive,
    requiresConfirmation: descriptive,
  },
  { atLeastOneOf: ['action', 'loop', 'captures', 'memoryOperations'] },
);
const MemoryKind = fields({ type: choice(['append', 'aggregate'], 'The kind of operation.') });

export function isRunbookStep(step: JsonObject): boolean {
  if (step.action !== undefined) return isObject(step.action);
  return ['loop', 'captures', 'memoryOperations', 'branches', 'branch'].some((key) => key in step);
}

/** The passk steps for a runbook step, in order. An undefined one had an error. */
export async function translateStep(place: Place, written: JsonObject): Promise<(Place | undefined)[]> {
  const branch = ['branches', 'branch', 'condition'].find((key) => key in written);
  if (branch) {
    const fix = 'write a case for each way, or a loop with a condition';
    return [place.at(branch).problem(`${branch}: runbook branches are not supported`, fix, 'key')];
  }
  const given = Object.fromEntries(Object.entries(written).filter(([, value]) => value !== null));
  const step = await check(place, StepFields, { value: given });
  if (!step) return [undefined];
  if (step.steps && !step.loop)
    return [place.at('steps').problem('nested steps need a loop', 'add "loop:"', 'key')];
  const parts = [
    ...(step.action ? await readAction(place.at('action')) : []),
    ...place
      .at('captures')
      .items()
      .map((capture) => named('CAPTURE', capture)),
    ...(await Promise.all(place.at('memoryOperations').items().map(memoryOperation))),
    ...(step.loop ? [loopOf(place, step.loop, step.steps)] : []),
  ];
  return step.always
    ? parts.map((part) => part?.translated({ ...(part.value as JsonObject), always: true }))
    : parts;
}

function named(action: string, place: Place, own = place.value as JsonObject): Place {
  return place.translated({ ...own, action });
}

async function memoryOperation(place: Place): Promise<Place | undefined> {
  const { type, ...own } = place.value as JsonObject;
  const kind = await check(place, MemoryKind, { value: type === undefined ? {} : { type } });
  return kind && named(`MEMORY_${kind.type}`, place, own);
}

/** The nested steps may stand beside `loop` or inside it. */
function loopOf(place: Place, loop: JsonObject, beside: Json | undefined): Place | undefined {
  if (beside === undefined) return named('LOOP', place.at('loop'));
  if (childOf(loop, 'steps'))
    return place.at('steps').problem('the loop already has steps', 'keep one list', 'key');
  const origins = Object.fromEntries(Object.keys(loop).map((key) => [key, ['loop', key]]));
  return place.translated({ ...loop, steps: beside, action: 'LOOP' }, origins);
}
