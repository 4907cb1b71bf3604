import { diffArrays } from 'diff';
import { type Json, jsonText } from '../json.ts';
import { formatKeys } from '../template/path.ts';
import { clip, code, count, oneLine } from '../wording.ts';
import { type ArgsOptions, argsMatch, describeDifference, differences } from './args.ts';
import { matchedInOrder } from './assign.ts';
import type { Call } from './sequence.ts';
import { align, groupsOf } from './together.ts';

export interface TrajectoryOptions extends ArgsOptions {
  mode?: 'STRICT' | 'SUPERSET';
  anyOrder?: boolean;
  compareArgs?: boolean;
  maxExtraSteps?: number;
  tools?: string[];
  ignoreTools?: string[];
}

/** A call that was kept, removed or added. With both `golden` and `actual`, its arguments changed. */
type Edit = { same: Call } | { golden?: Call; actual?: Call };

const LINE_WIDTH = 120;
const MAX_LINES = 40;

export class TrajectoryComparison {
  private readonly golden: Call[];
  private readonly actual: Call[];
  private readonly options: TrajectoryOptions;

  constructor(golden: readonly Call[], actual: readonly Call[], options: TrajectoryOptions) {
    const counts = ({ tool }: Call): boolean =>
      (options.tools?.includes(tool) ?? true) && !options.ignoreTools?.includes(tool);
    const grouped = (calls: readonly Call[]): Call[][] =>
      (options.anyOrder ? [calls] : groupsOf(calls)).map((group) => group.filter(counts));
    this.options = options;
    const { wanted, found } = align(grouped(golden), grouped(actual), this.same);
    this.golden = wanted;
    this.actual = found;
  }

  /** Why no further calls could make these follow the golden, or undefined. */
  excess(): string | undefined {
    const { mode = 'STRICT', maxExtraSteps = Number.POSITIVE_INFINITY } = this.options;
    const extra = this.actual.length - matchedInOrder(this.golden, this.actual, this.same);
    if (extra <= (mode === 'STRICT' ? 0 : maxExtraSteps)) return undefined;
    return `${count(extra, 'call')} that it does not have at that point`;
  }

  /** Why the calls do not follow the golden, or undefined when they do. */
  mismatch(): string | undefined {
    const { mode = 'STRICT', maxExtraSteps = Number.POSITIVE_INFINITY } = this.options;
    const extra = this.actual.length - this.golden.length;
    const inOrder = matchedInOrder(this.golden, this.actual, this.same) === this.golden.length;
    if (inOrder && mode === 'SUPERSET') {
      return extra <= maxExtraSteps
        ? undefined
        : `${count(extra, 'extra call')}, over maxExtraSteps (${maxExtraSteps})`;
    }
    if (inOrder && extra === 0) return undefined;
    const changes = this.edits().flatMap((edit) => ('same' in edit ? [] : [edit]));
    const { golden, actual } = changes.find((edit) => edit.golden) ?? changes[0] ?? {};
    if (!golden) return `${code(actual?.tool ?? '')} was an extra call`;
    const [difference] = actual ? differences(golden.args, actual.args, this.options) : [];
    return difference
      ? `in ${code(golden.tool)}, ${describeDifference(difference)}`
      : `${code(golden.tool)} was missing or out of order`;
  }

  /** Unified-diff lines, or undefined when nothing differs. Equal differences give equal text. */
  diff(): string | undefined {
    const edits = this.edits();
    const changed = (edit: Edit | undefined): boolean => edit !== undefined && !('same' in edit);
    if (!edits.some(changed)) return undefined;
    const lines = edits.flatMap((edit, i) => {
      if (!('same' in edit)) return this.changeLines(edit.golden, edit.actual);
      return [changed(edits[i - 1]) || changed(edits[i + 1]) ? line(' ', edit.same) : '  …'];
    });
    const folded = lines.filter((text, i) => text !== '  …' || lines[i - 1] !== text);
    const rest =
      folded.length > MAX_LINES ? [`  … and ${count(folded.length - MAX_LINES, 'more line')}`] : [];
    return [...folded.slice(0, MAX_LINES), ...rest].join('\n');
  }

  private readonly same = (golden: Call, actual: Call): boolean =>
    golden.tool === actual.tool &&
    (!this.options.compareArgs || argsMatch(golden.args, actual.args, this.options));

  private edits(): Edit[] {
    const edits: Edit[] = [];
    let [position, removedCalls, addedCalls] = [0, [] as Call[], [] as Call[]];
    const flush = (): void => {
      edits.push(...pairByTool(removedCalls, addedCalls));
      [removedCalls, addedCalls] = [[], []];
    };
    for (const { added, removed, value } of diffArrays(this.golden, this.actual, { comparator: this.same })) {
      if (added) addedCalls.push(...value);
      else if (removed) removedCalls.push(...value);
      else {
        flush();
        edits.push(...this.golden.slice(position, position + value.length).map((same) => ({ same })));
      }
      if (!added) position += value.length;
    }
    flush();
    return edits;
  }

  /** Where a changed call is too long to read whole, shows only the arguments that differ. */
  private changeLines(golden: Call | undefined, actual: Call | undefined): string[] {
    const whole = [...(golden ? [line('-', golden)] : []), ...(actual ? [line('+', actual)] : [])];
    if (!golden || !actual || !whole.some((text) => text.endsWith('…'))) return whole;
    const side = (sign: string, keys: (string | number)[], value: Json | undefined): string[] =>
      value === undefined
        ? []
        : [oneLine(clip(`${sign}     ${formatKeys(keys)}: ${jsonText(value)}`, 2 * LINE_WIDTH))];
    const parts = [...differences(golden.args, actual.args, this.options)];
    return [
      oneLine(`  ${golden.tool} {…}`),
      ...parts.flatMap(({ keys, expected, actual }) => [
        ...side('-', keys, expected),
        ...side('+', keys, actual),
      ]),
    ];
  }
}

function pairByTool(removedCalls: Call[], addedCalls: Call[]): Edit[] {
  const [golden, actual] = [[...removedCalls], [...addedCalls]];
  const names = (calls: Call[]): string[] => calls.map(({ tool }) => tool);
  return diffArrays(names(removedCalls), names(addedCalls)).flatMap(({ added, removed, value }) =>
    value.map(() => ({
      golden: added ? undefined : golden.shift(),
      actual: removed ? undefined : actual.shift(),
    })),
  );
}

function line(sign: string, { tool, args }: Call): string {
  return oneLine(clip(`${sign} ${tool} ${jsonText(args)}`, LINE_WIDTH));
}
