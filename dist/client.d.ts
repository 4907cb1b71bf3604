/** A message as OpenAI's Chat Completions API takes it. */
export type ChatMessage = {
    role: 'user';
    content: string;
} | {
    role: 'assistant';
    content: string | null;
    tool_calls?: ChatToolCall[];
} | {
    role: 'tool';
    tool_call_id: string;
    content: string;
};
export interface ChatToolCall {
    id: string;
    type: 'function';
    function: {
        name: string;
        arguments: string;
    };
}
/** One user message, and what goes with it. */
export interface Turn {
    case: string;
    trial: number;
    /** New for each trial, and after RESET_SESSION. Key any memory by it. */
    sessionId: string;
    turnId?: string;
    message: string;
    /** The session so far, ending with this message. */
    messages: {
        role: 'user' | 'assistant';
        content: string;
    }[];
    /** As `messages`, with the tool calls and their results. */
    transcript: ChatMessage[];
    context: Record<string, unknown>;
    toolUrl: string;
    mcpUrl: string;
    /** Starts an MCP server on stdio that has the trial's tools. */
    mcpCommand: string[];
    traceparent: string;
    /** Set where a step reads the trial's spans. */
    flushSpans?: boolean;
}
export interface Reply {
    text: string;
    usage?: {
        inputTokens?: number;
        outputTokens?: number;
    };
}
/** A stream's pieces are joined. A `Reply` among them adds its text, and gives the usage. */
export type Answer = string | Reply | AsyncIterable<string | Reply>;
export type Handler = (turn: Turn) => Answer | PromiseLike<Answer>;
/** A mocked error or an injected fault. */
export declare class ToolError extends Error {
    readonly name = "ToolError";
    readonly code: string;
    readonly status: number;
    constructor(message: string, code?: string, status?: number);
}
/** Thrown by a handler whose model is down: the trial is tried again, and does not count against the agent. */
export declare class ModelUnavailable extends Error {
    readonly name = "ModelUnavailable";
}
/** Node's, or those of the Fetch API. */
type HeaderList = {
    get(name: string): string | null | undefined;
} | Record<string, unknown>;
type Emit = (event: object) => void;
/** An AsyncLocalStorage, spelled out so that the client's types need no @types/node. */
interface Storage<Value> {
    getStore(): Value | undefined;
    run<Result>(value: Value, work: () => Result): Result;
}
interface Shared {
    context: Storage<Turn>;
    /** The turns being answered, and where the events of each go. */
    open: Map<Turn, Emit>;
    /** A command's latest turn. */
    latest?: Turn;
    serving?: boolean;
    answered?: boolean;
}
/** What this process knows of its tools. */
interface Registry {
    /** By name: whether the tool takes a context object. */
    wrapped: Map<string, boolean>;
    /** By name: why the tool cannot be wrapped. */
    unseen: Map<string, string>;
    /** The same, for a name that the app may still give to a function that it wraps by hand. */
    leftToApp: Map<string, string>;
    byHand: Set<string>;
    wrappers: WeakSet<object>;
    /** The tool address that `withTrial` was given. */
    trial: Storage<string>;
    /** The last report that was sent to a server's own address. */
    announced?: string;
    tagsModelCalls?: boolean;
    /** Set while a real function runs. It has a name where a wrapper within may belong to the same call. */
    running: Storage<{
        name?: string;
        isOuter?: boolean;
    } | undefined>;
    frameworks: Set<string>;
    /** Why `intercept` cannot work here. */
    problem?: string;
    /** The agent's first file, where that is not the one that Node was started with. */
    entry?: string;
    direct?: boolean;
}
/** Under passk a result comes later, so a function gives a promise and a generator is async. */
type Later<Result> = Result extends AsyncGenerator<unknown> ? Result : Result extends Generator<infer Piece> ? AsyncGenerator<Piece> : Promise<Awaited<Result>>;
/**
 * Under passk, a call sends its first argument to the trial's tools, and `run` runs only for PASSTHROUGH_TOOL.
 * Elsewhere it is `run`.
 */
export declare function tool<Parameters extends unknown[], Result>(name: string, run: (...parameters: Parameters) => Result): (...parameters: Parameters) => Result | Later<Result>;
type Body = (this: unknown, ...parameters: unknown[]) => unknown;
/** How a framework calls a tool's function, and reads its result. */
interface Convention {
    takesContext: boolean;
    byHand?: boolean;
    /** The function may only pass the call on to a wrapper of the same tool. */
    isOuter?: boolean;
    /** A wrapper of the same tool may pass its call on to this one. */
    isInner?: boolean;
    /** A stream from a function that is no generator counts as its last piece. */
    keepsLast?: boolean;
    argsOf?(parameters: unknown[]): unknown;
    fromMock?(value: unknown): unknown;
    /** Where the model sees only a part of a result: that part, and the result with another in its place. */
    open?(result: unknown): {
        content: unknown;
        replace(content: unknown): unknown;
    } | undefined;
}
declare function wrap(name: string, run: Body, convention: Convention): Body;
/** Answers the turns of a `command` agent. Resolves when passk has no more. */
export declare function serve(handler: Handler): Promise<void>;
/**
 * Answers the turn that was POSTed to a `url` agent, parsed or not. Resolves to the response's body.
 * To stream, send each line that `write` is given instead.
 */
export declare function answer(turn: Turn | string, handler: Handler, write?: (line: string) => unknown): Promise<string>;
/**
 * Ties the tool calls and model calls that `work` makes to the trial that a request's headers name.
 * Outside passk, it only runs `work`.
 */
export declare function withTrial<Result>(headers: HeaderList, work: () => Result): Result;
/** The model proxy must know what is wrapped before it lets a tool call through. A server has no turn to say it in. */
declare function announceTools(): void;
/** The text of a file, of the project's files that it imports, and of an installed passk client. */
declare function projectSources(entry: string | undefined): string[];
/** For passk's own code in the agent's process. It may change in any release. */
export declare const internal: {
    shared: Shared;
    registry: Registry;
    wrap: typeof wrap;
    projectSources: typeof projectSources;
    announceTools: typeof announceTools;
};
export {};
