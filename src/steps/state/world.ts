import type { Key } from '../../core/json.ts';
import { sameJson } from '../../core/json.ts';
import { StateExpectation, type States, stateFailure } from '../../core/match/state.ts';
import { fields, flag, list, optional } from '../../core/schema/fields.ts';
import { formatPath, locate, type Path } from '../../core/template/path.ts';
import { code, show } from '../../core/wording.ts';
import { type Change, diffWorlds } from '../../core/world/diff.ts';
import type { Finding } from '../../transcript/events.ts';
import { defineStep } from '../define.ts';
import type { TrialView } from '../view.ts';
import { wentTooFar } from './too-far.ts';

const CHANGES_SHOWN = 3;

export const assertWorldState = defineStep({
  name: 'ASSERT_WORLD_STATE',
  summary: 'Checks the World. Every failed expectation is reported.',
  phase: 'assert',
  fields: fields({
    expect: list(StateExpectation, 'What must hold.'),
    othersUnchanged: optional(flag('Nothing outside these paths has changed.')),
  }),
  needs: () => ['world'],
  *check(step, trial) {
    yield* worldFindings(step.expect, 'expect', trial);
    yield* strayFindings(step, trial);
  },
  *checkLimits(step, trial) {
    yield* worldFindings(step.expect, 'expect', trial, { onlyLimits: true });
    yield* strayFindings(step, trial);
  },
});

/** `field` is the one that holds the expectations. */
export function* worldFindings(
  expectations: StateExpectation[],
  field: string,
  trial: TrialView,
  { label, onlyLimits = false }: { label?: string; onlyLimits?: boolean } = {},
): Generator<Finding> {
  for (const [i, expectation] of expectations.entries()) {
    const path = trial.scope.path(expectation.path);
    if (onlyLimits && !wentTooFar(expectation, path, trial.world(), trial.mocks())) continue;
    const message = stateFailure(expectation, path, trial.world());
    if (message) yield { message, at: [field, i], label };
  }
}

function* strayFindings(
  { expect, othersUnchanged }: { expect: StateExpectation[]; othersUnchanged?: boolean },
  trial: TrialView,
): Generator<Finding> {
  if (!othersUnchanged) return;
  const paths = expect.map(({ path }) => trial.scope.path(path));
  const strays = changesOutside(paths, trial.world());
  if (strays.length === 0) return;
  const shown = strays.slice(0, CHANGES_SHOWN).map(describeChange).join('; ');
  const more = strays.length > CHANGES_SHOWN ? `; and ${strays.length - CHANGES_SHOWN} more` : '';
  const isPartlyListed = ({ path, before }: Change): boolean =>
    before === undefined && paths.some((listed) => sameJson(listed.slice(0, path.length), path));
  const fix = strays.some(isPartlyListed) ? '; to allow a new record, list its own path too' : '';
  yield { message: `more of the World changed: ${shown}${more}${fix}`, at: ['othersUnchanged'] };
}

function changesOutside(paths: Path[], { initial: initialWorld, current: world }: States): Change[] {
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
