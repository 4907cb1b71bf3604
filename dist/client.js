// passk's client for JavaScript and TypeScript agents. It needs only Node, and may be copied into a project.
import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { setImmediate, setTimeout } from 'node:timers/promises';
/** A mocked error or an injected fault. */
export class ToolError extends Error {
    name = 'ToolError';
    code;
    status;
    constructor(message, code = 'TOOL_ERROR', status = 500) {
        super(message);
        this.code = code;
        this.status = status;
    }
}
/** Thrown by a handler whose model is down: the trial is tried again, and does not count against the agent. */
export class ModelUnavailable extends Error {
    name = 'ModelUnavailable';
}
// Every copy of this file in a process sees the same trial.
const SHARED = Symbol.for('passk.client.1');
const globals = globalThis;
globals[SHARED] ??= { context: new AsyncLocalStorage(), open: new Map() };
const shared = globals[SHARED];
/** Our own, since the global agent may lead to a proxy. */
const connections = new Agent({ keepAlive: true });
/** Under passk, a call sends its first argument to the trial's tools and `run` never runs. Elsewhere it is `run`. */
export function tool(name, run) {
    if (typeof name !== 'string' || typeof run !== 'function')
        throw new TypeError('passk: write tool(name, function)');
    function wrapped(...parameters) {
        const underTest = process.env.PASSK === '1' || shared.serving || shared.answered;
        if (!underTest)
            return run.apply(this, parameters);
        return callTool(name, parameters[0]);
    }
    return Object.defineProperties(wrapped, { name: { value: run.name }, length: { value: run.length } });
}
/** Answers the turns of a `command` agent. Resolves when passk has no more. */
export async function serve(handler) {
    if (shared.serving)
        throw new Error('passk: already serving; a `module` agent only exports its handler');
    shared.serving = true;
    const emit = (event) => process.stdout.write(`@@passk ${JSON.stringify(event)}\n`);
    emit({ type: 'ready' });
    let pending = '';
    for await (const chunk of process.stdin.setEncoding('utf8')) {
        const lines = chunk.split('\n');
        lines[0] = pending + lines[0];
        pending = lines.pop() ?? '';
        for (const line of lines) {
            shared.latest = turnOf(line);
            await runTurn(shared.latest, handler, emit);
        }
    }
}
/**
 * Answers the turn that was POSTed to a `url` agent, parsed or not. Resolves to the response's body.
 * To stream, send each line that `write` is given instead.
 */
export async function answer(turn, handler, write) {
    const parsed = turnOf(turn);
    shared.answered = true;
    let body = '';
    await runTurn(parsed, handler, (event) => {
        const line = `${JSON.stringify(event)}\n`;
        body += line;
        write?.(line);
    });
    return body;
}
function turnOf(given) {
    const turn = typeof given === 'string' ? fromJson(given) : given;
    if (!/^http:\/\/127\.0\.0\.1:\d+\//.test(turn?.toolUrl))
        throw new TypeError('passk: this is not a turn');
    return turn;
}
/** The whole life of a turn, for both transports. */
async function runTurn(turn, handler, send) {
    const emit = (event) => send({ ...event, turnId: turn.turnId });
    shared.open.set(turn, emit);
    let last;
    try {
        last = await shared.context.run(turn, () => inTrace(turn, async () => collect(await handler(turn), emit)));
    }
    catch (error) {
        console.error(error);
        const message = error instanceof Error ? `${error.name}: ${error.message}` : String(error);
        last = { type: 'error', source: isOutage(error) ? 'model' : 'agent', message };
    }
    const flushMs = turn.flushSpans ? await flushSpans() : undefined;
    if (shared.open.delete(turn))
        emit({ ...last, flushMs });
}
const FLUSH_LIMIT_MS = 3000;
const SPAN_SETTERS = 'setAttribute setAttributes addEvent addLink addLinks setStatus updateName recordException end';
function openTelemetry() {
    return Reflect.get(globalThis, Symbol.for('opentelemetry.js.api.1')) ?? {};
}
/** Makes the turn's traceparent the parent of the spans that `work` starts. */
function inTrace({ traceparent }, work) {
    const { context } = openTelemetry();
    if (!context || !traceparent)
        return work();
    const [, traceId, spanId] = traceparent.split('-');
    const parent = {
        ...Object.fromEntries(SPAN_SETTERS.split(' ').map((name) => [name, () => parent])),
        spanContext: () => ({ traceId, spanId, traceFlags: 1, isRemote: true }),
        isRecording: () => false,
    };
    return context.with(context.active().setValue(Symbol.for('OpenTelemetry Context Key SPAN'), parent), work);
}
/** How long the export took, or undefined where there is no SDK or it did not finish. */
async function flushSpans() {
    const provider = openTelemetry().trace?.getDelegate?.();
    if (!provider?.forceFlush)
        return undefined;
    const start = performance.now();
    try {
        // A framework may end its outermost span just after it has given its result.
        await setImmediate();
        const late = setTimeout(FLUSH_LIMIT_MS, undefined, { ref: false });
        return await Promise.race([provider.forceFlush().then(() => performance.now() - start), late]);
    }
    catch (error) {
        console.error('passk: spans could not be exported', error);
        return undefined;
    }
}
/** Emits a stream's pieces, and gives the `done` event. */
async function collect(given, emit) {
    if (!(Symbol.asyncIterator in Object(given)))
        return { type: 'done', ...replyOf(given) };
    let usage;
    for await (const piece of given) {
        const reply = replyOf(piece);
        usage = reply.usage ?? usage;
        emit({ type: 'text', text: reply.text });
    }
    return { type: 'done', usage };
}
function replyOf(given) {
    if (typeof given === 'string')
        return { text: given };
    const { text, usage } = Object(given);
    if (typeof text === 'string')
        return { text, usage };
    const found = given && typeof given === 'object' ? 'an object with no string as `text`' : String(given);
    throw new TypeError(`a handler gives a string, { text, usage } or a stream of them, not ${found}`);
}
/** Only a model SDK's own errors count: a 503 from the agent's database is the agent's to handle. */
function isOutage(error, depth = 0) {
    if (!(error instanceof Error) || depth > 8)
        return false;
    const { name, status, statusCode, isRetryable, lastError, cause } = Object(error);
    const kinds = [name];
    for (let kind = error.constructor; kind; kind = Object.getPrototypeOf(kind))
        kinds.push(kind.name);
    if (name === 'ModelUnavailable')
        return true;
    if (!kinds.some((kind) => ['AI_APICallError', 'OpenAIError', 'AnthropicError'].includes(kind)))
        return isOutage(lastError ?? cause, depth + 1);
    const code = status ?? statusCode;
    if (code === undefined)
        return isRetryable === true || kinds.includes('APIConnectionError');
    return code >= 500 || [401, 403, 408, 429].includes(code);
}
/** Where a call belongs, or undefined where that cannot be known. */
function currentToolUrl() {
    const inherited = shared.context.getStore()?.toolUrl;
    // No turn is open, so it cannot be another trial's. If its own has ended, passk is told of a late call.
    if (inherited && shared.open.size === 0)
        return inherited;
    if (shared.latest) {
        // A queue's worker may have no context, and a command has one trial at a time.
        const { toolUrl } = shared.latest;
        return (inherited ?? toolUrl) === toolUrl ? toolUrl : undefined;
    }
    if (!inherited)
        return process.env.PASSK_TOOL_URL;
    return [...shared.open.keys()].some(({ toolUrl }) => toolUrl === inherited) ? inherited : undefined;
}
async function callTool(name, args) {
    const url = currentToolUrl();
    if (!url) {
        const message = `${name} was called outside a trial, or by work that an earlier turn started, and did not run`;
        // The call may have been theirs, and a framework would swallow what is thrown here.
        for (const emit of shared.open.values())
            emit({ type: 'error', source: 'isolation', message });
        shared.open.clear();
        throw new Error(`passk: ${message}`);
    }
    const body = toJson({ name, args });
    const response = await new Promise((resolve, reject) => {
        const headers = { 'content-type': 'application/json' };
        request(url, { method: 'POST', agent: connections, headers }, resolve).on('error', reject).end(body);
    });
    const reply = fromJson(await readText(response));
    if (response.statusCode !== 200)
        throw new Error(`passk: ${name} was not called: ${reply.message}`);
    if (reply.kind === 'error')
        throw new ToolError(reply.message, reply.code, reply.status);
    return reply.kind === 'raw' ? reply.text : reply.value;
}
/** A BigInt is sent as the integer that it is. */
function toJson(value) {
    const mark = randomUUID();
    const marked = JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? mark + item : item));
    return marked.replace(new RegExp(`"${mark}(-?\\d+)"`, 'g'), '$1');
}
/** An integer beyond 2^53 comes as text: a number would round it, and frameworks cannot serialise a BigInt. */
function fromJson(json) {
    let isInText = false;
    const exact = json.replace(/\\.|"|-?\d[\d.eE+-]*/g, (token) => {
        if (token === '"')
            isInText = !isInText;
        return !isInText && /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;
    });
    return JSON.parse(exact);
}
