// The base's own cases. They are not run: they show what this change did to ours.

import { existsSync } from 'node:fs';
import { isInside } from '../../core/files.ts';
import { hashOf } from '../../core/hash.ts';
import { childOf } from '../../core/json.ts';
import type { Files } from '../../core/source/files.ts';
import type { Place } from '../../core/source/place.ts';
import { oneLine } from '../../core/wording.ts';
import type { BaseVariant } from '../../results/plan.ts';
import { readCase } from '../case.ts';
import { discover } from '../discovery/discover.ts';
import { handlerCodeOf } from '../identity/identity.ts';
import { type Selection, type Suite, selectorOf } from '../load.ts';
import type { Config, Variant } from '../model.ts';
import { loadGoldens } from '../recorded/golden.ts';
import { referencesOf } from '../references.ts';
import { outlineOf, variantsOf } from '../variants.ts';
import type { Checkout } from './checkout.ts';

interface BaseProject {
  checkout: Checkout;
  config: Config;
  files: Files;
}

export function fileOf({ place }: Variant): string {
  return place.source.file;
}

/** By name. A case may have moved, so the base's whole project is searched, after the counterparts of our own files. */
export async function casesOf(
  { checkout, config, files }: BaseProject,
  suite: Suite,
): Promise<Map<string, Place>> {
  const counterparts = [...new Set(suite.variants.map(fileOf))].map(checkout.counterpart).filter(existsSync);
  const others = await discover([config.place?.folder ?? checkout.folder], config, []);
  const cases = new Map<string, Place>();
  for (const place of [...new Set([...counterparts, ...others])].flatMap(
    (file) => files.documents(file) ?? [],
  )) {
    // A runbook has a title.
    const name = oneLine(String(childOf(place.value, 'name') ?? childOf(place.value, 'title')))
      .trim()
      .normalize();
    if (!cases.has(name)) cases.set(name, place);
  }
  return cases;
}

/** Those that we have too, and those that this selection would have run on the base. */
export async function baseVariantsOf(
  { checkout, config, files }: BaseProject,
  cases: ReadonlyMap<string, Place>,
  suite: Suite,
  selection: Selection & { sharesServer: boolean },
): Promise<BaseVariant[]> {
  const ours = new Map(suite.variants.map((variant) => [variant.plan.name, variant]));
  const ourCases = new Set(suite.variants.map(({ plan }) => plan.case));
  const paths = (selection.paths.length > 0 ? selection.paths : ['.']).map(checkout.counterpart);
  const isSelected = selectorOf(selection);
  const found = new Map<string, BaseVariant>();
  for (const [caseName, place] of cases) {
    const isInPaths = paths.some((given) => isInside(given, place.source.file));
    const read = (isInPaths || ourCases.has(caseName)) && (await readCase(place, config, files));
    if (!read) continue;
    const goldens = loadGoldens(place, files);
    for (const theirs of variantsOf(outlineOf(read, { config, files, overrides: selection, goldens }))) {
      const { name, minPassRate, ownMinPassRate, golden, quarantine, historyKey } = theirs.plan;
      const own = ours.get(name);
      if (!own && !(isInPaths && isSelected(theirs))) continue;
      const differs = (part: (variant: Variant) => string): boolean => !!own && part(own) !== part(theirs);
      const edited = differs(contentOf);
      const newSetting = selection.sharesServer || differs(settingOf);
      found.set(name, {
        name,
        minPassRate,
        ownMinPassRate,
        golden,
        quarantine,
        historyKey,
        edited,
        newSetting,
      });
    }
  }
  return [...found.values()];
}

/** More than the definition: the base's trials use our golden and handlers too, so no test would show what those broke. */
function contentOf({ plan, steps }: Variant): string {
  return hashOf([plan.definition, plan.golden, handlerCodeOf(steps)]);
}

/** What a trial takes from the config, its agent aside. */
function settingOf({ steps, place, context, world, declared, judge, settings }: Variant): string {
  const variables = new Map([...declared].map(([name, fields]) => [name, { fields, place }]));
  const own = { fields: [context, world.templated ? world.seed : null], place };
  const { names } = referencesOf([...steps, own], variables);
  return hashOf([[...names].map((name) => declared.get(name)), judge?.fields, settings]);
}
