import { groupBy } from '../core/collections.ts';
import { Unrecorded } from '../core/errors.ts';
import type { Json } from '../core/json.ts';
import { MASK } from '../core/secrets/mask.ts';
import { Scope } from '../core/template/scope.ts';
import { code, listOf } from '../core/wording.ts';
import { applyPatch } from '../core/world/patch.ts';
import type { Variant } from '../suite/model.ts';
import type { Event, EventOf } from '../transcript/events.ts';
import { secretsOf } from '../transcript/masking.ts';

const NOUNS: Partial<Record<Event['type'], string>> = {
  message: 'a message',
  streamed: 'streamed text',
  call: 'a tool call',
  write: 'a change of the World',
  response: "the request's response",
  rows: "the query's rows",
  spans: 'the spans',
  accessibility: 'the scan',
};

/** The user can supply what is missing, and the message says how. */
export class Restorable extends Unrecorded {}

/** Works out from a transcript what held at a position. Variables and the World are asked for in the order of time. */
export class TranscriptReader {
  private readonly events: readonly Event[];
  private readonly variant: Variant;
  private readonly positions: Map<Event['type'], number[]>;
  private readonly variables: { scope: Scope; until: number };
  private world: { initial: Json; current: Json; until: number } | undefined;

  constructor(events: readonly Event[], variant: Variant) {
    this.events = events;
    this.variant = variant;
    this.positions = groupBy(events.keys(), (i) => (events[i] as Event).type);
    this.variables = { scope: this.newScope(), until: 0 };
  }

  /** Throws Unrecorded where one of them was not stored as it happened. */
  between<Type extends Event['type']>(type: Type, from: number, until: number): EventOf<Type>[] {
    const found = this.asStored(type, from, until);
    const masked = found.filter((event) => event.masked);
    if (masked.length === 0) return found;
    const secrets = masked.map(secretsOf);
    const names = listOf(
      [...new Set(secrets.flat())].map((name) => code(name)),
      'and',
    );
    throw secrets.every(({ length }) => length > 0)
      ? new Restorable(`${NOUNS[type]} that was stored masked; set ${names} as in that run`)
      : new Unrecorded(`${NOUNS[type]} that was stored masked or not at all`);
  }

  asStored<Type extends Event['type']>(type: Type, from: number, until: number): EventOf<Type>[] {
    const positions = this.positions.get(type) ?? [];
    // Whichever is shorter, since a loop may ask in each of many rounds.
    if (until - from < positions.length)
      return this.events.slice(from, until).filter((event) => event.type === type) as EventOf<Type>[];
    return positions.filter((i) => i >= from && i < until).map((i) => this.events[i] as EventOf<Type>);
  }

  scopeAt(position: number): Scope {
    const { variables } = this;
    this.setVariables(variables.scope, variables.until, position);
    variables.until = Math.max(variables.until, position);
    return variables.scope;
  }

  worldAt(position: number): { initial: Json; current: Json } {
    const { initial, current, until } = this.world && this.world.until <= position ? this.world : this.seed();
    const patched = this.between('write', until, position).reduce(
      (world, { data }) => applyPatch(world, data),
      current,
    );
    this.world = { initial, current: patched, until: position };
    return this.world;
  }

  private seed(): { initial: Json; current: Json; until: number } {
    const { seed, templated } = this.variant.world;
    const firstStep = this.positions.get('step')?.[0] ?? this.events.length;
    const initial =
      this.world?.initial ??
      (templated ? this.setVariables(this.newScope(), 0, firstStep).render(seed) : seed);
    return { initial, current: initial, until: 0 };
  }

  private newScope(): Scope {
    const { values, declared, typed, given, place } = this.variant;
    const scope = new Scope(values, declared, { typed });
    for (const { name, sensitive } of place.source.runbook?.rules ?? []) if (sensitive) scope.conceal(name);
    for (const [name, value] of Object.entries(given)) if (value === MASK) scope.forget(name);
    return scope;
  }

  private setVariables(scope: Scope, from: number, until: number): Scope {
    for (const { name, data, masked } of this.asStored('variable', from, until)) {
      if (masked) scope.forget(name);
      else scope.set(name, data?.[name]);
    }
    return scope;
  }
}
