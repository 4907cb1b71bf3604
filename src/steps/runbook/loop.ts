import { setImmediate as nextTick } from 'node:timers/promises';
import { messageOf, StepFailure } from '../../core/errors.ts';
import { type Json, parseJson } from '../../core/json.ts';
import {
  anyValue,
  choice,
  either,
  fields,
  flag,
  integer,
  list,
  optional,
  type Static,
  text,
} from '../../core/schema/fields.ts';
import { code, count, show } from '../../core/wording.ts';
import type { TrialContext } from '../context.ts';
import { defineStep } from '../define.ts';
import { checkVariableName } from '../web/fields.ts';
import { isConstant, parseCondition } from './condition.ts';
import { collectionOf, VariableName, valueNamed } from './memory.ts';

const CONDITION_ROUNDS = 100;

const LoopFields = fields(
  {
    condition: optional(text('Repeats while this holds, as in `{{page}} < 5`.', { deferred: true })),
    forEach: optional(
      either(
        text('A variable.', { deferred: true }),
        list(anyValue('An item.'), 'The items.'),
        'A variable that holds a list, `collection:NAME`, or a list.',
      ),
    ),
    itemVariable: optional(VariableName('Holds the item. Default: item.')),
    indexVariable: optional(VariableName('Holds the round, counted from 0.')),
    counterVariable: optional(VariableName('Holds the round, counted from 1.')),
    maxIterations: optional(
      integer('The most rounds. Default: 100 for a condition, else every item.', 1, 100_000),
    ),
    onLimit: optional(
      choice(['FAIL', 'STOP'], 'What follows when maxIterations cuts it short. Default: FAIL.'),
    ),
    allowEmpty: optional(flag('A loop that holds assertions may run no round.')),
    steps: list(anyValue('A step.'), 'What each round does.'),
  },
  { exactlyOneOf: ['condition', 'forEach'] },
);
type Loop = Static<typeof LoopFields>;

export const loop = defineStep({
  name: 'LOOP',
  summary: 'Repeats its steps for each item of a list, or while a condition holds.',
  phase: 'act',
  writes: () => false,
  fields: LoopFields,
  nests: true,
  validate({ condition, ...step }, load) {
    for (const key of ['itemVariable', 'indexVariable', 'counterVariable'] as const)
      checkVariableName(step[key], key, load);
    try {
      if (condition !== undefined) parseCondition(condition);
    } catch (error) {
      load.problem(messageOf(error), ['condition'], 'write a comparison such as "{{page}} < 5"');
    }
  },
  actsOn: ({ steps, allowEmpty, ...rest }) => rest,
  async act(step, trial, site) {
    const { scope } = trial;
    const { condition = 'true', itemVariable = 'item', indexVariable, counterVariable } = step;
    const items = step.forEach === undefined ? undefined : itemsOf(step.forEach, trial);
    const holds = parseCondition(condition);
    const limit = step.maxIterations ?? items?.length ?? CONDITION_ROUNDS;
    const restore = scope.borrow(
      [items && itemVariable, indexVariable, counterVariable].flatMap((name) => name ?? []),
    );
    try {
      for (let round = 0; ; round++) {
        trial.signal.throwIfAborted();
        if (indexVariable) scope.set(indexVariable, round);
        if (counterVariable) scope.set(counterVariable, round + 1);
        if (items ? round === items.length : !holds(scope)) break;
        if (round === limit) return atLimit(step, limit, items);
        if (items) scope.set(itemVariable, items[round] ?? null);
        if (!(await site.runNested?.())) return;
        // Steps that never wait would keep the trial's timer from firing.
        await nextTick();
      }
    } finally {
      restore();
    }
  },
  *check({ allowEmpty }, { nested }) {
    if (nested?.rounds === 0 && nested.asserts && !allowEmpty)
      yield {
        message: 'the loop ran no round, so its assertions checked nothing; if that is meant, set allowEmpty',
      };
  },
});

/** A copy, so that a round which appends to the collection does not lengthen the loop. */
function itemsOf(forEach: NonNullable<Loop['forEach']>, trial: TrialContext): Json[] {
  if (Array.isArray(forEach)) return forEach.map((item) => trial.scope.render(item));
  const [, collection] = /^\s*collection:(.*)$/is.exec(forEach) ?? [];
  if (collection !== undefined) return [...collectionOf(trial.scope.text(collection).trim(), trial)];
  const value = valueNamed(forEach, trial);
  const items = typeof value === 'string' ? parseJson(value) : value;
  if (Array.isArray(items)) return items;
  throw new StepFailure(`${code(forEach)} is ${show(value)}, which is no list`, { at: ['forEach'] });
}

function atLimit(step: Loop, limit: number, items: Json[] | undefined): void {
  const { condition = '', maxIterations, onLimit } = step;
  // With `condition: true`, the limit is the only way to end.
  if (onLimit === 'STOP' || (!onLimit && maxIterations && isConstant(condition))) return;
  const left = items ? `with ${count(items.length - limit, 'item')} left` : 'and its condition still holds';
  const message = `the loop reached maxIterations (${limit}) ${left}; raise it, or set onLimit: STOP`;
  throw new StepFailure(message, { at: ['maxIterations'], like: 'maxIterations' });
}
