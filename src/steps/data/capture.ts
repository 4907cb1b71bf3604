import { isObject, type Key } from '../../core/json.ts';
import { placeholdersIn, rootName } from '../../core/template/syntax.ts';
import type { ValidationContext } from '../define.ts';

/** A captured value must have a name that a template can reach. */
export function checkCaptureNames(capture: unknown, at: Key[], load: ValidationContext): void {
  for (const name of Object.keys(isObject(capture) ? capture : {})) {
    const [read] = placeholdersIn(`{{${name}}}`);
    if (name === 'trial')
      load.problem('the variable trial is reserved', [...at, name], 'choose another name');
    else if (read?.kind !== 'name' || rootName(read.name) !== name)
      load.problem(`${name} is not the name of a variable`, [...at, name], 'write NAME: SOURCE');
  }
}
