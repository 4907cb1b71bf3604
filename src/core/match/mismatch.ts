// Words for two values that should be equal.
import { childOf, isObject, type Json, jsonText, type Key, sameJson } from '../json.ts';
import { redactJson } from '../secrets/secrets.ts';
import { formatKeys } from '../template/path.ts';
import { code, show, typeName } from '../wording.ts';

/** Two values up to this long are shown whole. */
const WHOLE_CHARACTERS = 100;
const CONTEXT_CHARACTERS = 30;

type Value = Json | undefined;

/** "was X, expected Y". Long values would look alike when cut, so it names the part of them that differs. */
export function wasButExpected(
  actual: Value,
  expected: Value,
  same: (a: Value, b: Value) => boolean = sameJson,
): string {
  const isLong = [actual, expected].some((value) => jsonText(value ?? null).length > WHOLE_CHARACTERS);
  const keys: Key[] = [];
  let [was, wanted] = [actual, expected];
  for (
    let key = isLong ? differingKey(was, wanted, same) : undefined;
    key !== undefined;
    key = differingKey(was, wanted, same)
  ) {
    keys.push(key);
    [was, wanted] = [childOf(was, key), childOf(wanted, key)];
  }
  const isAlike =
    typeof was !== typeof wanted &&
    typeof was !== 'object' &&
    typeof wanted !== 'object' &&
    String(was) === String(wanted);
  const describe = (value: Value): string =>
    (value === undefined && was !== undefined ? 'nothing' : show(value)) +
    (isAlike ? ` (${typeName(value)})` : '');
  const [shownWas, shownWanted] = fromFirstDifference(was, wanted).map(describe);
  return `${keys.length > 0 ? `differed at ${code(formatKeys(keys))}: it ` : ''}was ${shownWas}, expected ${shownWanted}`;
}

function differingKey(a: Value, b: Value, same: (a: Value, b: Value) => boolean): Key | undefined {
  const keys: Key[] =
    Array.isArray(a) && Array.isArray(b)
      ? [...(a.length > b.length ? a : b).keys()]
      : isObject(a) && isObject(b)
        ? Object.keys({ ...b, ...a })
        : [];
  return keys.find((key) => !same(childOf(a, key), childOf(b, key)));
}

/** Masked first, since half a secret would no longer be recognised. */
function fromFirstDifference(a: Value, b: Value): Value[] {
  if (typeof a !== 'string' || typeof b !== 'string') return [a, b];
  const [first, second] = [redactJson(a), redactJson(b)];
  let shared = 0;
  while (shared < first.length && first[shared] === second[shared]) shared++;
  if (shared <= WHOLE_CHARACTERS) return [a, b];
  // At a word's start, so that no part of a value which is masked later is left over.
  const start = first.lastIndexOf(' ', shared - CONTEXT_CHARACTERS) + 1;
  const from = shared - start > WHOLE_CHARACTERS ? shared - CONTEXT_CHARACTERS : start;
  return [first, second].map((text) => `…${text.slice(from)}`);
}
