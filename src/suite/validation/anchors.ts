import { messageOf } from '../../core/errors.ts';
import { stringsIn } from '../../core/json.ts';
import type { Place } from '../../core/source/place.ts';
import { hasPlaceholder } from '../../core/template/syntax.ts';
import { anchorNameOf, readAnchor } from '../../drivers/browser/visual/anchor.ts';
import type { Config, Variant } from '../model.ts';
import { referencesOf } from '../references.ts';
import { checkModel, impliedSecret } from './models.ts';

/** Checks the images of a case's `visual:` targets, and returns the secrets of the model that would back them up. */
export async function checkAnchors(
  { steps, settings, place }: Variant,
  config: Config,
): Promise<Map<string, Place>> {
  let isVisual = false;
  for (const step of steps)
    for (const [text, keys] of stringsIn(step.fields)) {
      const name = /^(target|selector)$/.test(String(keys[0])) ? anchorNameOf(text) : undefined;
      if (name === undefined) continue;
      isVisual = true;
      if (hasPlaceholder(name)) continue;
      await readAnchor(step.place.folder, name).catch((error) =>
        step.place.at(...keys).problem(messageOf(error), 'save a picture of the element there'),
      );
    }
  const { vision } = settings.browser;
  if (!vision || !isVisual) return new Map();
  const holder = place.at('browser', 'vision').value ? place : (config.place ?? place);
  const model = { fields: vision, place: holder.at('browser', 'vision') };
  checkModel(model);
  return referencesOf([model, ...impliedSecret(model)], new Map()).secrets;
}
