import { foldColumn } from '../core/source/csv-layout.ts';
import type { Place } from '../core/source/place.ts';
import type { Typed } from '../core/template/scope.ts';

interface TypedRow {
  cells: object;
  typed?: Typed;
}

/** Looks up how a variable was typed, in the order in which names are resolved: the row, the case, the config. */
export function typedVariables(row: TypedRow | undefined, holders: (Place | undefined)[]): Typed {
  return ([name = '', ...rest]) => {
    if (row && Object.hasOwn(row.cells, name))
      return Object.keys(row.cells)
        .filter((column) => foldColumn(column) === foldColumn(String(name)))
        .map((column) => row.typed?.([column, ...rest]))
        .find((typed) => typed !== undefined);
    const rule = holders[0]?.source.runbook?.rules.find((rule) => rule.name === name);
    const place =
      rule?.place.at('value') ??
      holders.map((holder) => holder?.at('variables', name)).find((at) => at?.value !== undefined);
    return place?.typed(rest);
  };
}
