// What can be learnt of a case without building its variants.
import { sum } from '../../core/collections.ts';
import { childOf, isObject } from '../../core/json.ts';
import type { Files } from '../../core/source/files.ts';
import type { Place } from '../../core/source/place.ts';
import type { Config } from '../config.ts';
import { loadDataset } from '../dataset.ts';
import type { Step, Variant } from '../model.ts';
import { type References, referencesOfSteps } from '../references.ts';
import { StepReader } from '../steps.ts';
import type { Outline, Overrides } from '../variants.ts';

/** For a case whose own keys have a mistake: reports those of its dataset too, and gives the secrets that it reads. */
export async function checkRefusedCase(
  place: Place,
  { config, files, overrides }: { config: Config; files: Files; overrides: Overrides },
): Promise<References['secrets']> {
  // The steps' mistakes are found a second time, and InvalidInput shows each once.
  const reader = new StepReader(files);
  if (childOf(place.value, 'steps')) await reader.read(place.at('steps'));
  const { names, secrets } = referencesAsWritten(place, reader.steps, config, overrides);
  const dataset = place.at('dataset');
  const { value } = dataset;
  if (typeof value === 'string' ? value !== '' : Array.isArray(value) && value[0] && value.every(isObject))
    loadDataset(dataset, names, files);
  return secrets;
}

/** At least this many of a case's trials are selected: those that are whatever their row is called. */
export function foreseeTrials(
  { rows, variantsOfRow }: Outline,
  isSelected: (variant: Variant) => boolean,
): number {
  return rows.length * sum(variantsOfRow(undefined).filter(isSelected), ({ plan }) => plan.planned);
}

function referencesAsWritten(place: Place, steps: Step[], config: Config, overrides: Overrides): References {
  const own = place.at('variables').value;
  const parts = ['agent', 'baseUrl', 'context', 'faults', 'world'].map((key) => place.at(key));
  const written = parts.map((part) => ({ fields: part.value ?? null, place: part }));
  return referencesOfSteps(
    steps,
    written,
    { fields: isObject(own) ? own : {}, place },
    config,
    overrides.variables,
  );
}
