// What the frameworks' files share.
import { internal } from '../client.ts';

export type Body = Parameters<typeof internal.wrap>[1];
type Convention = Parameters<typeof internal.wrap>[2];
export type Opened = NonNullable<ReturnType<NonNullable<Convention['open']>>>;

export const { registry } = internal;

/** A wrapper from the first release of the client is known only by its text. */
const isWrapped = (run: Body): boolean =>
  registry.wrappers.has(run) ||
  /process\.env\.PASSK\b[\s\S]*\bcallTool\(/.test(Function.prototype.toString.call(run));

/** Leaves alone a function that is wrapped already. `owner` stays its `this`, where the framework gets a copy. */
export function wrapOnce(name: string, run: Body, convention: Convention, owner?: object): Body {
  if (isWrapped(run)) return run;
  return internal.wrap(name, owner ? run.bind(owner) : run, convention);
}

/** The function that each wrapper from `wrapInPlace` stands for. */
const originals = new WeakMap<Body, Body>();

export const originalOf = (run: Body): Body => originals.get(run) ?? run;

/** For the app and other tools, which call a tool's function on the object that they hold. */
export function wrapInPlace<Key extends string>(
  name: string,
  tool: { [key in Key]?: Body },
  key: Key,
  convention: Convention,
): void {
  const run = tool[key];
  if (!run || isWrapped(originalOf(run))) return;
  const value = internal.wrap(name, originalOf(run), { ...convention, isInner: true });
  originals.set(value, originalOf(run));
  Reflect.defineProperty(tool, key, { value, writable: true, enumerable: true, configurable: true });
}

/** The arguments in a model's JSON, where they are an object. */
export function parsedArgs(text: unknown): object | undefined {
  try {
    const args: unknown = JSON.parse(String(text).trim() || '{}');
    return args && typeof args === 'object' && !Array.isArray(args) ? args : undefined;
  } catch {
    return undefined;
  }
}

/** A copy with some values changed. What a class provides still works on the original, private fields included. */
export function withChanges<Value extends object>(original: Value, changes: object): Value {
  const inherited = (_: object, key: PropertyKey): unknown => {
    const value = Reflect.get(original, key);
    return typeof value === 'function' ? value.bind(original) : value;
  };
  const prototype = Object.getPrototypeOf(original);
  const isPlain = prototype === null || prototype === Object.prototype;
  return Object.create(isPlain ? prototype : new Proxy(Object.create(prototype), { get: inherited }), {
    ...Object.getOwnPropertyDescriptors(original),
    ...Object.getOwnPropertyDescriptors(changes),
  });
}

/** The file that called `callee`, with forward slashes. */
export function callerOf(callee: Body): string {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, {
    prepareStackTrace: (_: Error, [site]: NodeJS.CallSite[]) => site?.getFileName() ?? '',
    stackTraceLimit: 1,
  });
  const trace = { stack: '' };
  Error.captureStackTrace(trace, callee);
  const file = String(trace.stack);
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return file.replaceAll('\\', '/');
}
