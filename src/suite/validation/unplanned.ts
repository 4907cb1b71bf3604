// What is known about a case without building its variants.
import { sum } from '../../core/collections.ts';
import { childOf, isObject } from '../../core/json.ts';
import type { Place } from '../../core/source/place.ts';
import { loadDataset } from '../dataset.ts';
import type { Variant } from '../model.ts';
import { type References, referencesOfSteps } from '../references.ts';
import { StepReader } from '../steps.ts';
import type { LoadContext, Outline } from '../variants.ts';

/** For a case whose own keys have an error: also checks its dataset, and returns the secrets that it reads. */
export async function checkRefusedCase(
  place: Place,
  { config, files, overrides }: LoadContext,
): Promise<References['secrets']> {
  // The steps' errors are found a second time, and InvalidInput shows each once.
  const reader = new StepReader(files);
  if (childOf(place.value, 'steps')) await reader.read(place.at('steps'));
  const variables = place.at('variables').value;
  const own = { fields: isObject(variables) ? variables : {}, place };
  const parts = ['agent', 'baseUrl', 'context', 'faults', 'world'].map((key) => place.at(key));
  const written = parts.map((part) => ({ fields: part.value ?? null, place: part }));
  const { names, secrets } = referencesOfSteps(reader.steps, written, own, config, overrides.variables);
  const dataset = place.at('dataset');
  const { value } = dataset;
  if (typeof value === 'string' ? value !== '' : Array.isArray(value) && value[0] && value.every(isObject))
    loadDataset(dataset, names, files);
  return secrets;
}

/** A lower bound on a case's selected trials. It leaves out those that are selected by their row's name. */
export function minTrialsOf(
  { rows, variantsOfRow }: Outline,
  isSelected: (variant: Variant) => boolean,
): number {
  return rows.length * sum(variantsOfRow(undefined).filter(isSelected), ({ plan }) => plan.planned);
}
