// Hashes that tell a regrade what has been edited since a trial ran.
import { readFileSync } from 'node:fs';
import { hashOf } from '../../core/hash.ts';
import { type Json, stringsIn } from '../../core/json.ts';
import { isHarmless } from '../../core/secrets/credentials.ts';
import { MASK } from '../../core/secrets/mask.ts';
import { placeholdersIn, rootName } from '../../core/template/syntax.ts';
import { resolveHandler } from '../../drivers/gateway/handler.ts';
import { type Case, isAction, type Step, type Variant } from '../model.ts';
import { importedCode } from './imports.ts';

type Variables = Pick<Variant, 'declared' | 'values' | 'given'>;

/** A `--var` value as it may be stored or posted. Nothing tells a secret from other text. */
export function publicValue(name: string, value: string): string {
  return isHarmless(name, value) ? value : MASK;
}

interface Identity {
  hash: string;
  /** What may be the names of variables. */
  names: string[];
}

function identityOf(parts: unknown): Identity {
  return { hash: hashOf(parts, 10), names: namesIn(parts as Json) };
}

/** In templates, and bare, as in `forEach: items` and `VARIABLE:total`. */
function namesIn(value: Json | undefined): string[] {
  const names = [...stringsIn(value)].flatMap(([text]) => [
    text.replace(/^\s*VARIABLE\s*:/i, '').trim(),
    ...placeholdersIn(text).flatMap((part) => (part.kind === 'name' ? part.name : [])),
  ]);
  return [...new Set(names.flatMap((name) => [name, rootName(name)]))];
}

/** Joins an identity with what the variant gives the variables in it. */
function withVariables({ hash, names }: Identity, { declared, values, given }: Variables): string {
  const givenNames = Object.keys(given);
  if (!names.some((name) => values.has(name) || declared.has(name) || givenNames.includes(name))) return hash;
  const used = new Set(names);
  const found: [string, Json | undefined][] = [];
  for (const name of used) {
    if (Object.hasOwn(given, name)) found.push([name, publicValue(name, given[name] ?? '')]);
    else if (values.has(name)) found.push([name, values.get(name)]);
    else if (declared.has(name)) {
      found.push([name, declared.get(name)]);
      for (const inner of namesIn(declared.get(name))) used.add(inner);
    }
  }
  return found.length === 0 ? hash : hashOf([hash, found], 10);
}

const stepIdentities = new WeakMap<Step, Record<'act' | 'check', Identity>>();

function identitiesOf(step: Step): Record<'act' | 'check', Identity> {
  const { declaration, fields, always, continues, goesOn, recovery } = step;
  const shared = [declaration.name, always, continues, goesOn, recovery];
  const identities = stepIdentities.get(step) ?? {
    act: identityOf([shared, declaration.actsOn ? declaration.actsOn(fields) : fields]),
    check: identityOf([shared, fields]),
  };
  stepIdentities.set(step, identities);
  return identities;
}

export function actId(step: Step, variant: Variables): string {
  return withVariables(identitiesOf(step).act, variant);
}

export function checkId(step: Step, variant: Variant): string {
  const id = withVariables(identitiesOf(step).check, variant);
  return step.declaration.readsGolden ? hashOf([id, variant.plan.golden], 10) : id;
}

/** Whether the check uses a `--var` value that its id says nothing of, since such a value is not stored. */
export function usesPrivateValue(step: Step, variant: Variant): boolean {
  const known = Object.entries(variant.given).filter(([name, value]) => publicValue(name, value) === value);
  return checkId(step, { ...variant, given: Object.fromEntries(known) }) !== checkId(step, variant);
}

/** What a case's trials do, apart from how they are checked. The result gives the hash for one of its variants. */
export function actionsOf(
  read: Case,
  worldHash: string,
): (variant: Variables & Pick<Variant, 'fault'>) => string {
  const { fields, world, tools } = read;
  const actions = [...(read.signIn?.steps ?? []), ...read.steps].filter(isAction);
  const steps = actions.map((step) => [identitiesOf(step).act.hash, step.loop && actions.indexOf(step.loop)]);
  const hash = hashOf([steps, handlerCodeOf(actions), worldHash, fields.context, fields.browser, tools]);
  const names = [
    ...actions.flatMap((step) => identitiesOf(step).act.names),
    ...namesIn([fields.context ?? null, world.templated ? world.seed : null]),
  ];
  return ({ fault, ...variables }) =>
    withVariables({ hash: fault ? hashOf([hash, fault]) : hash, names }, variables);
}

function handlerFilesOf(steps: Step[]): string[] {
  return steps.flatMap(({ fields: { handler }, place }) =>
    typeof handler === 'string' ? resolveHandler(handler, place.folder).file : [],
  );
}

/** The text of each handler's file, and of the project's files that those import. */
export function handlerCodeOf(steps: Step[]): string[] {
  const files = handlerFilesOf(steps);
  const own = files.flatMap((file) => {
    try {
      return readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
    } catch {
      // Its name is a template, or validation reports it.
      return [];
    }
  });
  return [...own, ...importedCode(files)];
}
