import type { AssistantModelMessage, LanguageModel, ModelMessage, ToolSet } from 'ai';
import { Unavailable } from '../../core/errors.ts';
import { type JsonObject, jsonText, markIntegers, readJson, unmarkIntegers } from '../../core/json.ts';
import { type ModelConfig, PUBLIC_APIS } from './config.ts';
import { failureOf, mayBeWrongApi, type RequestFailure } from './failure.ts';
import type { Pacer, Pacers } from './pacer.ts';
import { type Api, languageModel, toolApisOf } from './providers.ts';

const REQUEST_TIMEOUT_MS = 60_000;
export const RETRIES = 3;

export interface ModelRequest {
  system?: string;
  messages: ModelMessage[];
  /** Offered, and never run: the caller serves the calls. */
  tools?: { name: string; description?: string; inputSchema: JsonObject }[];
  /** Asks for JSON of this shape. The caller still validates what comes back. */
  schema?: JsonObject;
}

export interface ModelReply {
  text: string;
  /** The model ran into its output limit. */
  isCut: boolean;
  toolCalls: { id: string; name: string; input: unknown }[];
  /** To send back with the next request. */
  messages: ModelMessage[];
  usage: { inputTokens: number; outputTokens: number } | undefined;
  /** Of the successful request only: waits and retries are not the agent's fault. */
  latencyMs: number;
  /** A content filter left nothing of the reply. */
  isWithheld: boolean;
}

/** One configured model. Requests are tried again while it is down or busy, and then it is Unavailable. */
export class Model {
  readonly config: ModelConfig;
  /** Names it in messages: "the judge". */
  private readonly role: string;
  private readonly loaded: Partial<Record<Api, Promise<LanguageModel>>> = {};
  /** Once one has taken tools, it is the only one. */
  private toolApis: Api[] | undefined;
  private readonly pacer: Pacer;

  constructor(config: ModelConfig, role: string, pacers: Pacers) {
    this.config = config;
    this.role = role;
    this.pacer = pacers.of(config.baseUrl ?? PUBLIC_APIS[config.provider] ?? '');
  }

  async ask(request: ModelRequest, signal: AbortSignal): Promise<ModelReply> {
    const { maxRetries = RETRIES, timeoutMs = REQUEST_TIMEOUT_MS } = this.config;
    let reply: ModelReply | undefined;
    const attempt = async (): Promise<RequestFailure | undefined> => {
      const late = AbortSignal.timeout(timeoutMs);
      try {
        reply = await this.tryApis(request, AbortSignal.any([signal, late]));
        return undefined;
      } catch (error) {
        signal.throwIfAborted();
        return late.aborted
          ? { why: `no reply within ${timeoutMs} ms (its timeoutMs)`, canRetry: true }
          : failureOf(error);
      }
    };
    const why = await this.pacer.run(attempt, { maxRetries, signal });
    if (!reply || reply.isWithheld) throw this.unavailable(why ?? 'its content filter withheld the reply');
    return reply;
  }

  /** The request has had its retries, so the trial gets none. */
  private unavailable(why: string): Unavailable {
    return new Unavailable(`${this.role} was unavailable: ${why}`, { retry: false });
  }

  private async tryApis(request: ModelRequest, signal: AbortSignal): Promise<ModelReply> {
    if (!request.tools) return this.generate('chat', request, signal);
    const refusals: unknown[] = [];
    for (const api of this.toolApis ?? toolApisOf(this.config)) {
      try {
        const reply = await this.generate(api, request, signal);
        this.toolApis = [api];
        return reply;
      } catch (error) {
        if (!mayBeWrongApi(error, api)) {
          if (refusals.length === 0 || failureOf(error).canRetry) throw error;
          break;
        }
        refusals.push(error);
      }
    }
    throw refusals[0];
  }

  private async generate(
    api: Api,
    { system, messages, tools = [], schema }: ModelRequest,
    abortSignal: AbortSignal,
  ): Promise<ModelReply> {
    const sdk = await import('ai');
    globalThis.AI_SDK_LOG_WARNINGS = false;
    this.loaded[api] ??= languageModel(this.config, api);
    const offered: ToolSet = Object.fromEntries(
      tools.map(({ name, description, inputSchema }) => [
        name,
        {
          description,
          // OpenAI refuses an object that has no `properties`.
          inputSchema: sdk.jsonSchema({ properties: {}, ...JSON.parse(markIntegers(jsonText(inputSchema))) }),
          // Responses is strict by default, which would make every argument required and allow no other.
          ...(api === 'responses' && { strict: false }),
        },
      ]),
    );
    const { temperature, maxOutputTokens, structuredOutput = 'json_schema' } = this.config;
    // The SDK's own parsing throws away the usage of a reply that it cannot read.
    const output =
      schema && structuredOutput !== 'none'
        ? {
            ...sdk.Output.text(),
            responseFormat: (structuredOutput === 'json_schema'
              ? sdk.Output.object({ schema: sdk.jsonSchema(schema) })
              : sdk.Output.json()
            ).responseFormat,
          }
        : undefined;
    const model = await this.loaded[api];
    const start = performance.now();
    const result = await sdk.generateText({
      model,
      system,
      messages,
      tools: offered,
      output,
      temperature,
      maxOutputTokens,
      abortSignal,
      maxRetries: 0,
      ...(api === 'responses' && { providerOptions: { openai: { store: false } } }),
    });
    const { inputTokens, outputTokens } = result.usage;
    return {
      text: result.text,
      isCut: result.finishReason === 'length',
      latencyMs: performance.now() - start,
      isWithheld: result.finishReason === 'content-filter' && result.text === '',
      toolCalls: result.toolCalls.map(({ toolCallId, toolName, input }) => ({
        id: toolCallId,
        name: toolName,
        input: readJson(unmarkIntegers(jsonText(input ?? null))),
      })),
      messages: result.response.messages.filter((message) => message.role === 'assistant').map(standingAlone),
      usage:
        inputTokens === undefined || outputTokens === undefined ? undefined : { inputTokens, outputTokens },
    };
  }
}

/**
 * Responses refuses a message's id without the reasoning that led to it. Nothing is stored, and the SDK asks for
 * that reasoning only where it knows the model's name, which an Azure deployment's need not be.
 */
function standingAlone(message: AssistantModelMessage): AssistantModelMessage {
  const { content } = message;
  if (typeof content === 'string') return message;
  const isLost = content.some((part) => {
    const kept = part.type === 'reasoning' && (part.providerOptions?.azure ?? part.providerOptions?.openai);
    return kept && !kept.reasoningEncryptedContent;
  });
  if (!isLost) return message;
  return {
    ...message,
    content: content.map((part) => (part.type === 'text' ? { type: 'text', text: part.text } : part)),
  };
}

/** Accounts for a model's time and tokens in a trial. */
export interface Meter {
  /** Stops the trial's clock meanwhile: a slow provider says nothing of the agent. */
  offClock<Value>(work: () => Promise<Value>): Promise<Value>;
  onUsage(usage: ModelReply['usage']): void;
}
