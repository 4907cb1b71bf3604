import { StepFailure } from '../../core/errors.ts';
import { asText, type Json, type JsonObject, type Key, valueAt } from '../../core/json.ts';
import { argsMatch, looseningFields } from '../../core/match/args.ts';
import { StateExpectation, stateMismatch } from '../../core/match/state.ts';
import {
  anyMapping,
  anyValue,
  fields,
  flag,
  list,
  mapOf,
  milliseconds,
  optional,
  type Static,
  text,
} from '../../core/schema/fields.ts';
import { locate } from '../../core/template/path.ts';
import { type Scope, UndefinedName } from '../../core/template/scope.ts';
import { afterDeletion, applyWrite, NotFound, type Write } from '../../core/world/write.ts';
import type { ToolCall } from '../../transcript/events.ts';
import { diagnosePath, type Lookup } from './diagnose-path.ts';
import { toolError } from './faults.ts';
import type { LoadedHandler } from './handlers/trial.ts';
import { ANY_TOOL, type Mock, type Served } from './toolbox.ts';

const WriteFields = fields(
  {
    path: text('Where in the World to write.', { holds: 'path' }),
    set: optional(anyValue('Puts this there. A missing last field is created.')),
    append: optional(anyValue('Adds this to the end of the list.')),
    increment: optional(anyValue('Adds this number.')),
    delete: optional(flag('Removes what is there.')),
  },
  { description: 'One path and one change.', exactlyOneOf: ['set', 'append', 'increment', 'delete'] },
);

const later = { deferred: true };

export const MockFields = fields(
  {
    tool: text('The tool to mock, or `*` for every tool that has nothing more specific.', { holds: 'tool' }),
    withArgs: optional(anyMapping('Matches only calls that have these arguments.')),
    ...looseningFields,
    when: optional({ ...list(StateExpectation, 'Matches only while these hold in the World.'), ...later }),
    latencyMs: optional(milliseconds('How long the reply takes.', 0)),
    world: optional({
      ...fields(
        {
          read: optional(mapOf(text('A path.', { holds: 'path' }), 'Names for values in the World.')),
          write: optional(
            list(WriteFields, "Changes to the World. All of a call's writes are applied, or none."),
          ),
        },
        { description: 'What a call reads and writes.' },
      ),
      ...later,
    }),
    response: optional(anyValue('The reply, rendered after the writes.', later)),
    responses: optional({
      ...list(anyValue('A reply.'), 'A reply for each call. The last repeats.'),
      ...later,
    }),
    error: optional(text('A tool error to reply with.', later)),
    handler: optional(text('`FILE#EXPORT`: a function called as `(args, world)`.')),
  },
  { atMostOneOf: ['response', 'responses', 'error', 'handler'] },
);
export type MockFields = Static<typeof MockFields>;

export interface MockSite {
  scope: Scope;
  initialWorld: JsonObject;
  handler: LoadedHandler | undefined;
  /** The case is at fault, not the agent: the failure belongs on the mock's line. */
  onCaseError(failure: StepFailure): void;
}

/** An active MOCK_TOOL_RESPONSE step. */
export class DeclaredMock implements Mock {
  readonly tool: string;
  private readonly fields: MockFields;
  private readonly site: MockSite;
  private served = 0;

  constructor(declared: MockFields, site: MockSite) {
    this.tool = declared.tool;
    this.fields = declared;
    this.site = site;
  }

  async serve({ tool, args }: ToolCall, world: JsonObject): Promise<Served | undefined> {
    const { withArgs, latencyMs } = this.fields;
    if (withArgs && !argsMatch(withArgs, args, { ...this.fields, partial: true })) return undefined;
    const scope = this.site.scope.with({ args, world, ...(this.tool === ANY_TOOL && { tool }) });
    try {
      return this.conditionsHold(scope, world)
        ? { ...(await this.respond(scope, args, world)), latencyMs }
        : undefined;
    } catch (error) {
      if (error instanceof NotFound) return { reply: toolError('NOT_FOUND', 404, error.message), latencyMs };
      if (!(error instanceof StepFailure)) throw error;
      this.site.onCaseError(error);
      return { reply: toolError('MOCK_FAILED', 500, 'The tool failed.') };
    }
  }

  private conditionsHold(scope: Scope, world: JsonObject): boolean {
    const states = { initial: this.site.initialWorld, current: world };
    try {
      return (this.fields.when ?? []).every(({ path, ...matcher }) => {
        const expectation = { ...(scope.render(matcher) as JsonObject), path };
        // `absent` may well ask for a field that nothing has set yet.
        if (!('absent' in matcher)) this.checkPath({ template: path, path: scope.path(path) }, world);
        return stateMismatch(expectation, scope.path(path), states) === undefined;
      });
    } catch (error) {
      // A condition on an argument that this call lacks is a condition that does not hold.
      if (error instanceof UndefinedName && error.root === 'args') return false;
      throw error;
    }
  }

  private async respond(scope: Scope, args: JsonObject, before: JsonObject): Promise<Served> {
    const { response, responses, error } = this.fields;
    const world = this.readAndWrite(scope, before);
    if (this.site.handler) return this.site.handler(args, { seed: this.site.initialWorld, current: world });
    if (error !== undefined)
      return { world, reply: toolError('TOOL_ERROR', 500, asText(scope.render(error))) };
    const template = responses ? responses[Math.min(this.served, responses.length - 1)] : response;
    const value = scope.render(template === undefined ? { ok: true } : template);
    this.served++;
    return { world, reply: { kind: 'value', value } };
  }

  /** Binds the `read` names in the scope. They follow their records as the writes are applied. */
  private readAndWrite(scope: Scope, before: JsonObject): JsonObject {
    const { read = {}, write = [] } = this.fields.world ?? {};
    let world = before;
    const places = new Map<string, Key[] | undefined>();
    for (const [name, template] of Object.entries(read)) {
      const path = scope.path(template);
      const keys = locate(world, path);
      if (!keys) {
        this.checkPath({ template, path }, world);
        throw new NotFound(world, path);
      }
      places.set(name, keys);
      scope.set(name, valueAt(world, keys) ?? null);
    }
    for (const { path, ...change } of write) {
      if (change.delete === false) continue;
      const rendered = { ...(scope.render(change) as JsonObject), path: scope.path(path) } as Write;
      const applied = this.write(world, path, rendered);
      world = applied.world;
      if (!change.delete) continue;
      for (const [name, keys] of places) places.set(name, keys && afterDeletion(keys, applied.keys));
    }
    for (const [name, keys] of places) {
      const value: Json | undefined = keys && valueAt(world, keys);
      if (value !== undefined) scope.set(name, value);
    }
    scope.set('world', world);
    return world;
  }

  private write(world: JsonObject, template: string, write: Write): ReturnType<typeof applyWrite> {
    try {
      return applyWrite(world, write);
    } catch (error) {
      const needsValue = 'append' in write || 'increment' in write;
      if (error instanceof NotFound) this.checkPath({ template, path: write.path, needsValue }, world);
      throw error;
    }
  }

  private checkPath(lookup: Lookup, world: JsonObject): void {
    const diagnostic = diagnosePath(lookup, world, this.site.initialWorld);
    if (diagnostic) throw new StepFailure(diagnostic);
  }
}
