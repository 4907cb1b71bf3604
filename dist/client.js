// passk's client for JavaScript and TypeScript agents. It needs only Node, and may be copied into a project.
import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { text as readText } from 'node:stream/consumers';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { inspect } from 'node:util';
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
/** Also tells a current copy of this file from an older one, which does not report its tools. */
const REGISTRY_KEY = 'passk.tools.1';
// Every copy of this file in a process sees the same trial.
const SHARED = Symbol.for('passk.client.1');
const REGISTRY = Symbol.for(REGISTRY_KEY);
const globals = globalThis;
globals[SHARED] ??= { context: new AsyncLocalStorage(), open: new Map() };
globals[REGISTRY] ??= {
    wrapped: new Map(),
    unseen: new Map(),
    leftToApp: new Map(),
    byHand: new Set(),
    wrappers: new WeakSet(),
    trial: new AsyncLocalStorage(),
    running: new AsyncLocalStorage(),
    frameworks: new Set(),
};
const shared = globals[SHARED];
const registry = globals[REGISTRY];
const TRIAL_HEADER = 'x-passk-trial';
const TRIAL_URL = /^http:\/\/127\.0\.0\.1:\d+\/trials\/[0-9a-f]{32}\/tools$/;
const PROXY_URL = /^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/\d/;
if (process.env.PASSK_SERVER && process.env.PASSK_MODEL_API === '1' && !registry.tagsModelCalls)
    tagModelCalls();
/** Our own, since the global agent may lead to a proxy. */
let connections;
/**
 * Under passk, a call sends its first argument to the trial's tools, and `run` runs only for PASSTHROUGH_TOOL.
 * Elsewhere it is `run`.
 */
export function tool(name, run) {
    if (typeof name !== 'string' || typeof run !== 'function')
        throw new TypeError('passk: write tool(name, function)');
    registry.byHand.add(name);
    return wrap(name, run, { byHand: true, takesContext: run.length > 1 });
}
function wrap(name, run, convention) {
    const kind = Reflect.get(run, Symbol.toStringTag);
    function call(...parameters) {
        const real = () => run.apply(this, parameters);
        const underTest = process.env.PASSK === '1' || shared.serving || shared.answered;
        if (!underTest)
            return real();
        const outer = registry.running.getStore();
        // The outer wrapper has recorded this call.
        if (outer?.name === name && convention.isInner)
            return real();
        if (outer?.name === name && (convention.byHand || outer.isOuter))
            return registry.running.run({}, real);
        const args = convention.argsOf ? convention.argsOf(parameters) : parameters[0];
        const output = () => callTool(name, args, real, convention);
        if (kind === 'AsyncGeneratorFunction' || kind === 'GeneratorFunction')
            return replay(output);
        return output().then(({ value, pieces }) => {
            if (!pieces)
                return value;
            return convention.keepsLast ? pieces.at(-1) : replay(async () => ({ value, pieces }));
        });
    }
    async function* stream(...parameters) {
        return yield* call.apply(this, parameters);
    }
    const wrapped = kind === 'AsyncGeneratorFunction' ? stream : call;
    if (kind === 'GeneratorFunction')
        Object.setPrototypeOf(wrapped, Object.getPrototypeOf(run));
    if (!registry.wrapped.has(name))
        queueMicrotask(announceTools);
    registry.wrapped.set(name, convention.takesContext || registry.wrapped.get(name) === true);
    registry.wrappers.add(wrapped);
    return Object.defineProperties(wrapped, { name: { value: run.name }, length: { value: run.length } });
}
/** Some frameworks read a generator's last piece and some what it returns, so a mock's value is both. */
async function* replay(output) {
    const { value, pieces = [value] } = await output();
    yield* pieces;
    return value;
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
/**
 * Ties the tool calls and model calls that `work` makes to the trial that a request's headers name.
 * Outside passk, it only runs `work`.
 */
export function withTrial(headers, work) {
    const given = typeof headers.get === 'function' ? headers.get(TRIAL_HEADER) : Reflect.get(headers, TRIAL_HEADER);
    if (process.env.PASSK !== '1' || typeof given !== 'string' || !TRIAL_URL.test(given))
        return work();
    return registry.trial.run(given, () => {
        announceTools();
        return work();
    });
}
/** Model SDKs call `fetch`, and a server's proxy address is the same for all trials. */
function tagModelCalls() {
    const { fetch } = globalThis;
    registry.tagsModelCalls = true;
    globalThis.fetch = (input, init) => {
        const trial = registry.trial.getStore() ?? shared.context.getStore()?.toolUrl;
        if (!trial || !PROXY_URL.test(input instanceof Request ? input.url : String(input)))
            return fetch(input, init);
        const headers = new Headers(init?.headers ?? (input instanceof Request ? input.headers : undefined));
        headers.set(TRIAL_HEADER, trial);
        return fetch(input, { ...init, headers });
    };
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
    announceTools();
    let last;
    try {
        // Its tools would run for real.
        if (registry.problem)
            throw new Error(registry.problem);
        const done = await shared.context.run(turn, () => inTrace(turn, async () => collect(await handler(turn), emit)));
        last = { ...done, tools: toolReport() };
        if (process.env.PASSK_INTERCEPT === '1' && registry.frameworks.size === 0)
            last = { type: 'error', source: 'setup', message: NO_FRAMEWORK };
    }
    catch (error) {
        console.error(error);
        const message = error instanceof Error ? `${error.name}: ${error.message}` : textOf(error);
        const outage = outageOf(error);
        last = { type: 'error', source: outage ? 'model' : 'agent', message, ...outage };
    }
    if (registry.problem)
        last = { type: 'error', source: 'setup', message: registry.problem };
    const flushMs = turn.flushSpans ? await flushSpans() : undefined;
    if (shared.open.delete(turn))
        emit({ ...last, flushMs });
}
const NO_FRAMEWORK = '`intercept` is on, but the agent loaded none of the AI SDK, OpenAI Agents and LangChain from node_modules. ' +
    'If it is bundled, run its source; otherwise turn `intercept` off and wrap each tool with passk.tool';
/** The model proxy must know what is wrapped before it lets a tool call through. A server has no turn to say it in. */
function announceTools() {
    const { PASSK_MODEL_API, PASSK_SERVER, PASSK_TOOL_URL } = process.env;
    if (PASSK_MODEL_API === '1')
        for (const emit of shared.open.values())
            emit({ type: 'tools', tools: toolReport() });
    const url = PASSK_SERVER ? PASSK_TOOL_URL : registry.trial.getStore();
    if (!url)
        return;
    const report = JSON.stringify({ tools: { ...toolReport(), problem: registry.problem } });
    if (url + report === registry.announced)
        return;
    registry.announced = url + report;
    post(url, 'the list of tools', report).catch(() => { });
}
function toolReport() {
    registry.direct ??= projectSources(registry.entry ?? process.argv[1]).some((source) => /toolUrl|mcpUrl|mcpCommand|PASSK_TOOL_URL|PASSK_MCP/.test(source) && !source.includes(REGISTRY_KEY));
    const leftToApp = [...registry.leftToApp].filter(([name]) => !registry.byHand.has(name));
    return {
        wrapped: [...registry.wrapped].map(([name, context]) => ({ name, ...(context && { context }) })),
        unseen: [...new Map([...leftToApp, ...registry.unseen])].map(([name, why]) => ({ name, why })),
        ...(registry.direct && { direct: true }),
        frameworks: [...registry.frameworks],
    };
}
/** The text of a file, of the project's files that it imports, and of an installed passk client. */
function projectSources(entry) {
    const sources = new Map();
    const visit = (specifier, from) => {
        try {
            const file = createRequire(from).resolve(specifier);
            const isProject = file === entry || specifier.startsWith('passk/') || !file.includes('node_modules');
            if (!isProject || sources.has(file) || /\.(json|node)$/.test(file))
                return;
            const source = readFileSync(file, 'utf8');
            sources.set(file, source);
            for (const [, next = ''] of source.matchAll(/\b(?:from|import|require)[\s(]*['"]([^'"\n]+)['"]/g))
                if (!isBuiltin(next))
                    visit(next, file);
        }
        catch {
            // Not every match is an import, and not every import is a file.
        }
    };
    if (entry)
        visit(entry, entry);
    return [...sources.values()];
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
function textOf(thrown) {
    return String(Object(thrown).message ?? thrown);
}
const MODEL_ERRORS = /^(AI_APICallError|AI_StreamProviderError|OpenAIError|AnthropicError|BedrockRuntimeServiceException)$/;
/** An error inside a stream has a code, and no status of its own. */
const BUSY_CODES = /^(rate_limit_(error|exceeded)|too_many_requests|(server_is_)?overloaded(_error)?|ThrottlingException)$/;
const DOWN_CODES = /^((server|api|timeout|service_unavailable)_error|insufficient_quota|(InternalServer|ServiceUnavailable)Exception)$/;
/** Only a model SDK's own errors count: a 503 from the agent's database is the agent's to handle. */
function outageOf(thrown, depth = 0) {
    if (!thrown || typeof thrown !== 'object' || depth > 8)
        return undefined;
    const error = Object(thrown);
    if (error.name === 'ModelUnavailable')
        return {};
    const kinds = [error.name];
    for (let kind = error.constructor; kind; kind = Object.getPrototypeOf(kind))
        kinds.push(kind.name);
    // The AI SDK passes on an error in a stream as a plain object.
    const isStreamed = !(thrown instanceof Error) &&
        (('isRetryable' in thrown && 'data' in thrown) ||
            'sequence_number' in thrown ||
            ('type' in thrown && 'param' in thrown) ||
            /^(overloaded|rate_limit|api)_error$/.test(error.type));
    if (!isStreamed && !kinds.some((kind) => MODEL_ERRORS.test(kind)))
        return outageOf(error.lastError ?? error.cause, depth + 1);
    const codes = [error, error.error, error.error?.error].flatMap((part) => [
        part?.code,
        part?.type,
        part?.name,
    ]);
    const has = (known) => codes.some((code) => known.test(code));
    const stated = error.status ?? error.statusCode ?? error.$metadata?.httpStatusCode;
    const status = stated >= 300 ? stated : has(BUSY_CODES) ? 429 : has(DOWN_CODES) ? 500 : undefined;
    if (!status)
        return error.isRetryable === true || kinds.includes('APIConnectionError') ? {} : undefined;
    if (status < 500 && ![401, 403, 408, 429].includes(status))
        return undefined;
    // Waiting brings no credit.
    if (codes.includes('insufficient_quota'))
        return {};
    const headers = error.headers ?? error.responseHeaders;
    return { status, retryAfter: headers?.get?.('retry-after') ?? headers?.['retry-after'] };
}
/** Where a call belongs, or undefined where that cannot be known. */
function currentToolUrl() {
    const inherited = shared.context.getStore()?.toolUrl;
    const named = registry.trial.getStore();
    if (named && !inherited)
        return named;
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
async function callTool(name, args, real, convention) {
    const url = currentToolUrl();
    if (!url) {
        const message = `${name} was called outside a trial, or by work that an earlier turn started, and did not run`;
        // The call may have been theirs, and a framework would swallow what is thrown here.
        for (const emit of shared.open.values())
            emit({ type: 'error', source: 'isolation', message });
        shared.open.clear();
        throw new Error(`passk: ${message}`);
    }
    const nested = registry.running.getStore() && true;
    let reply = await post(url, name, toJson({ name, args, canRun: true, nested }));
    let replace = convention.fromMock;
    if (reply.kind === 'run') {
        const running = convention.byHand ? {} : { name, isOuter: convention.isOuter };
        const output = registry.running.run(running, () => runToEnd(real));
        const result = await output.then(({ value, pieces }) => {
            const last = value === undefined ? pieces?.at(-1) : value;
            const opened = convention.open?.(last);
            replace = opened?.replace ?? replace;
            return resultOf(opened ? opened.content : last);
        }, (error) => {
            // LangGraph throws these to steer a graph.
            if (error?.name === 'ParentCommand')
                return resultOf(convention.open?.(error.command)?.content);
            if (error?.is_bubble_up)
                return { kind: 'paused' };
            return {
                kind: 'error',
                message: String(error instanceof Error ? error.message : error).slice(0, CUT_LENGTH),
            };
        });
        reply = await post(url, name, toJson({ id: reply.id, result }));
        if (reply.kind === 'keep')
            return output;
    }
    if (reply.kind === 'error')
        throw new ToolError(reply.message, reply.code, reply.status);
    const value = reply.kind === 'raw' ? reply.text : reply.value;
    return { value: replace ? replace(value) : value };
}
/** A generator's pieces are held back, since a fault may take the place of its result. */
async function runToEnd(real) {
    const value = await real();
    if (!/^(Async)?Generator$/.test(Object(value)[Symbol.toStringTag]))
        return { value };
    const pieces = [];
    for (;;) {
        const step = await value.next();
        if (step.done)
            return { value: step.value, pieces };
        pieces.push(step.value);
    }
}
/** Just below what passk reads of a request. */
const MAX_RESULT_BYTES = 8_000_000;
const CUT_LENGTH = 100_000;
function resultOf(given) {
    const value = plain(given);
    const json = toJson({ value }).slice('{"value":'.length, -1);
    const bytes = Buffer.byteLength(json);
    return bytes > MAX_RESULT_BYTES
        ? { kind: 'cut', bytes, start: json.slice(0, CUT_LENGTH) }
        : { kind: 'value', value };
}
/** A result that JSON cannot hold is recorded as text. The agent still gets the real one. */
function plain(value) {
    try {
        toJson(value ?? null);
        return value ?? null;
    }
    catch {
        return inspect(value);
    }
}
async function post(url, name, body) {
    // From Node 22, an `import` also loads a WebSocket client, which triples the time that a small agent takes to start.
    const http = process.getBuiltinModule?.('node:http') ?? (await import('node:http'));
    connections ??= new http.Agent({ keepAlive: true });
    const response = await new Promise((resolve, reject) => {
        const headers = { 'content-type': 'application/json' };
        http.request(url, { method: 'POST', agent: connections, headers }, resolve).on('error', reject).end(body);
    });
    const reply = fromJson(await readText(response));
    if (response.statusCode !== 200)
        throw new Error(`passk: ${name} was not called: ${reply.message}`);
    return reply;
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
/** For passk's own code in the agent's process. It may change in any release. */
export const internal = { shared, registry, wrap, projectSources, announceTools };
