import vm from 'node:vm';
import { errorCode, messageOf, StepFailure } from '../errors.ts';
import { perRun } from '../secrets/secrets.ts';
import { withWordsOfAnyScript } from '../text/words.ts';
import { code } from '../wording.ts';

const TIME_LIMIT_MS = 2000;
/** For a pattern that has timed out before. It blocks every trial, while their timeouts keep running. */
const REPEAT_LIMIT_MS = 100;

/** A time limit costs a thread. With no group and one repeat at most, a short text cannot need it. */
const MAY_BACKTRACK = /\(|[*+?{].*[*+?{]/s;
const SHORT_TEXT = 1000;
const PATTERNS_KEPT = 1000;

/** JavaScript takes these for plain characters, so a pattern that has one would never match what was meant. */
const FOREIGN = new Map([
  ['\\A', 'write ^'],
  ['\\Z', 'write $'],
  ['\\z', 'write $'],
  ['\\h', 'write [ \\t]'],
  ['\\R', 'write \\r?\\n'],
  ['\\Q', 'put a backslash before each mark'],
]);

/** `\p{L}`, `\u{1F600}`, or a letter past U+FFFF. */
const NEEDS_UNICODE = /\\[pP]\{|\\u\{|(?![\0-\uffff])\p{L}/u;

function foreignSyntax(source: string): string | undefined {
  for (const [token] of source.matchAll(
    /\\.|\[:(?:alnum|alpha|blank|digit|lower|punct|space|upper|word|xdigit):\]/gs,
  )) {
    const fix = token.startsWith('[') ? 'write a class such as \\d or [a-z]' : FOREIGN.get(token);
    if (fix) return `JavaScript has no ${token}; ${fix}`;
  }
  return undefined;
}

/** Takes a leading `(?i)`, `(?s)` or `(?m)`, as most other regex dialects do. */
export function compileRegex(source: string, ignoreCase = false): RegExp {
  const [prefix = '', inline = ''] = /^\(\?([ims]+)\)/.exec(source) ?? [];
  const flags = new Set([...inline, ...(ignoreCase ? 'i' : ''), ...(NEEDS_UNICODE.test(source) ? 'u' : '')]);
  try {
    const foreign = foreignSyntax(source);
    if (foreign) throw new Error(foreign);
    return new RegExp(source.slice(prefix.length), [...flags].join(''));
  } catch (error) {
    throw new StepFailure(
      `${code(source)} is not a regular expression: ${messageOf(error).split(': ').at(-1)}`,
    );
  }
}

/** Made on first use. It keeps nothing between calls. */
let sandbox: { context: vm.Context; script: vm.Script } | undefined;

const timedOut = perRun(() => new Set<unknown>());

/** Stops synchronous work that backtracks without end, which no timer could interrupt. */
export function timeLimited<Value>(key: unknown, work: () => Value, subject: () => string): Value {
  sandbox ??= { context: vm.createContext({}), script: new vm.Script('work()') };
  sandbox.context.work = work;
  try {
    const timeout = timedOut().has(key) ? REPEAT_LIMIT_MS : TIME_LIMIT_MS;
    return sandbox.script.runInContext(sandbox.context, { timeout }) as Value;
  } catch (error) {
    if (errorCode(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    timedOut().add(key);
    throw new StepFailure(`${subject()} did not finish in time; look for nested repeats, as in \`(a+)+\``);
  } finally {
    sandbox.context.work = undefined;
  }
}

/** True of `a*` and `yes|`: they match the empty text, and nothing ties them to a position. */
export function matchesAnything(source: string): boolean {
  const outsideClasses = source.replace(/\\[^bB]|\[(?:\\.|[^\]\\])*\]/gs, '');
  return !/[$^]|\\[bB]|\(\?<?[=!]/.test(outsideClasses) && findRegex(source, '') !== null;
}

/** Every trial of a case asks for the same patterns. None has the flag `g`, so none keeps a state. */
const recent = new Map<string, RegExp>();

function recentRegex(source: string, ignoreCase: boolean): RegExp {
  const key = `${ignoreCase} ${source}`;
  const regex = recent.get(key) ?? compileRegex(source, ignoreCase);
  if (recent.size >= PATTERNS_KEPT) recent.clear();
  recent.set(key, regex);
  return regex;
}

export function findRegex(source: string, text: string, ignoreCase = false): RegExpExecArray | null {
  const compiled = recentRegex(source, ignoreCase);
  // The rewritten pattern is slower to compile, and means the same in ASCII.
  const regex = /\P{ASCII}/u.test(text) ? withWordsOfAnyScript(compiled) : compiled;
  if (text.length <= SHORT_TEXT && !MAY_BACKTRACK.test(source)) return regex.exec(text);
  return timeLimited(
    source,
    () => regex.exec(text),
    () => `the regular expression ${code(source)}`,
  );
}
