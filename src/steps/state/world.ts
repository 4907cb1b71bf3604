import type { Key } from '../../core/json.ts';
import { StateExpectation, stateFailure } from '../../core/match/state.ts';
import { fields, flag, list, optional } from '../../core/schema/fields.ts';
import { formatPath, locate, type Path } from '../../core/template/path.ts';
import { code, show } from '../../core/wording.ts';
import { type Change, diffWorlds } from '../../core/world/diff.ts';
import type { Toolbox } from '../../drivers/gateway/toolbox.ts';
import type { TrialContext } from '../context.ts';
import { defineStep } from '../define.ts';

const CHANGES_SHOWN = 3;

const assertWorldState = defineStep({
  name: 'ASSERT_WORLD_STATE',
  summary: 'Checks the World. Every failed expectation is reported.',
  phase: 'assert',
  fields: fields({
    expect: list(StateExpectation, 'What must hold.'),
    othersUnchanged: optional(flag('Nothing outside these paths has changed.')),
  }),
  run({ expect, othersUnchanged }, trial, site) {
    for (const [i, why] of worldMismatches(expect, trial)) site.fail(why, { at: ['expect', i] });
    if (!othersUnchanged) return;
    const strays = changesOutside(
      expect.map(({ path }) => trial.scope.path(path)),
      trial.tools,
    );
    if (strays.length === 0) return;
    const shown = strays.slice(0, CHANGES_SHOWN).map(describeChange).join('; ');
    const more = strays.length > CHANGES_SHOWN ? `; and ${strays.length - CHANGES_SHOWN} more` : '';
    site.fail(`more of the World changed: ${shown}${more}`, { at: ['othersUnchanged'] });
  },
});

/** The index and the reason of each expectation that does not hold. */
export function worldMismatches(
  expectations: StateExpectation[],
  { scope, tools }: TrialContext,
): [number, string][] {
  const states = { initial: tools.initialWorld, current: tools.world };
  return expectations.flatMap((expectation, i) => {
    const why = stateFailure(expectation, scope.path(expectation.path), states);
    return why ? [[i, why]] : [];
  });
}

function changesOutside(paths: Path[], { initialWorld, world }: Toolbox): Change[] {
  const places = paths.map((path) => ({ before: locate(initialWorld, path), after: locate(world, path) }));
  const covers = (place: Key[] | undefined, keys: Key[]): boolean =>
    place?.every((key, i) => key === keys[i]) ?? false;
  return diffWorlds(initialWorld, world).filter(
    ({ beforeKeys, afterKeys }) =>
      !places.some(({ before, after }) => covers(before, beforeKeys) || covers(after, afterKeys)),
  );
}

function describeChange({ path, before, after }: Change): string {
  const where = code(formatPath(path));
  if (before === undefined) return `${where} was added as ${show(after, 80)}`;
  return after === undefined
    ? `${where} was removed`
    : `${where} went from ${show(before, 80)} to ${show(after, 80)}`;
}

export const worldSteps = [assertWorldState];
