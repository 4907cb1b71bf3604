import { groupBy } from '../core/collections.ts';
import { displayPath } from '../core/files.ts';
import { canonical, type Json, mapStrings } from '../core/json.ts';
import type { Mask } from '../core/secrets/mask.ts';
import { redactJson } from '../core/secrets/secrets.ts';
import { count } from '../core/wording.ts';
import type { Fingerprint, Recorded } from '../drivers/browser/heal/fingerprint.ts';
import type { LocatorMemory } from '../drivers/browser/heal/memory.ts';
import type { Suite } from '../suite/load.ts';
import type { Variant } from '../suite/model.ts';
import { loadLocators, locatorFileOf, writeLocators } from '../suite/recorded/locators.ts';
import { updateSidecar } from '../suite/recorded/sidecar.ts';
import type { Job } from './pool.ts';

/** `--record-locators`: keeps what each variant's first passing trial saw. */
export class LocatorRecorder {
  private readonly firsts = new Map<Variant, { trial: number; seen: LocatorMemory['seen'] }>();

  add({ variant, trial }: Job, locators: LocatorMemory, masks: readonly Mask[]): void {
    if (variant.fault || trial >= (this.firsts.get(variant)?.trial ?? Infinity)) return;
    const seen = locators.seen.map(([selector, { image, ...rest }]): LocatorMemory['seen'][number] => [
      selector,
      {
        ...(masks.reduce(
          (masked, mask) => mapStrings(masked, mask),
          redactJson(rest as Json),
        ) as Fingerprint),
        image: locators.options.usesSecrets() ? undefined : image,
      },
    ]);
    this.firsts.set(variant, { trial, seen });
  }

  /** Keeps what is recorded of other selectors and pages. Returns what a reader should be told. */
  async write({ variants, locators }: Suite): Promise<string[]> {
    const notes: string[] = [];
    for (const [file, group] of groupBy(variants, ({ place }) => locatorFileOf(place.source.file))) {
      const seen = groupBy(
        group.flatMap((variant) => this.firsts.get(variant)?.seen ?? []),
        ([selector]) => selector,
      );
      const place = group[0]?.place;
      if (!place || seen.size === 0) continue;
      const save = (recorded: Recorded): void => {
        for (const [selector, entries] of seen) {
          const fresh = entries.map(([, fingerprint]) => fingerprint);
          const atStart = locators.get(file)?.get(selector) ?? [];
          recorded.set(selector, merged(recorded.get(selector) ?? [], fresh, atStart));
        }
        writeLocators(file, recorded);
      };
      await updateSidecar(file, (files) => loadLocators(place, files), save);
      notes.push(`Recorded ${count(seen.size, 'selector')} in \`${displayPath(file)}\`.`);
    }
    return notes;
  }
}

/** Replaces the elements of each page that was seen again, except those that another run has added since `atStart`. */
function merged(old: Fingerprint[], fresh: Fingerprint[], atStart: Fingerprint[]): Fingerprint[] {
  const identity = ({ image, ...rest }: Fingerprint): string => canonical([rest, image !== undefined]);
  const known = new Map(old.map((fingerprint) => [identity(fingerprint), fingerprint]));
  const replaceable = new Set([...atStart, ...fresh].map(identity));
  const kept = old.filter(
    (fingerprint) =>
      !replaceable.has(identity(fingerprint)) || !fresh.some(({ page }) => page === fingerprint.page),
  );
  // An element that is otherwise unchanged keeps its image, which every machine would draw a little differently.
  const current = [...groupBy(fresh, identity)].flatMap(
    ([key, [first]]) => (first?.name && known.get(key)) || first || [],
  );
  return [...kept, ...current];
}
