// The JSON Schemas that the build writes for editors. The loader does not use them.

import { type JsonObject, mapValues } from '../../core/json.ts';
import type { StepDeclaration } from '../../steps/define.ts';
import { Recovery } from '../../steps/recovery.ts';
import { findStep, STEP_NAMES, STEPS } from '../../steps/table.ts';
import { CaseFields, ConfigFields, FaultFields, IncludeFields } from '../format.ts';
import { ACTIONS } from '../runbook/actions.ts';
import { ownFields } from '../runbook/file.ts';
import { StepFields } from '../runbook/step.ts';
import { VariableFields } from '../runbook/variables.ts';
import { stepSchema } from '../steps.ts';
import { branches, inAnyCase, oneOfNames, oneOrMore, ref, Translator } from './translate.ts';

/** By file name. */
export function editorSchemas(): Record<string, JsonObject> {
  return {
    'case.schema.json': file('A passk case', caseSchema),
    'steps.schema.json': file('Steps that a passk case includes', includedSchema),
    'config.schema.json': file('passk.yaml', (translator) => translator.mapping(ConfigFields, false)),
  };
}

function file(title: string, root: (translator: Translator) => JsonObject): JsonObject {
  const translator = new Translator();
  const $schema = 'http://json-schema.org/draft-07/schema#';
  return { $schema, title, ...root(translator), definitions: translator.definitions };
}

function caseSchema(translator: Translator): JsonObject {
  defineSteps(translator);
  translator.definitions.fault = translator.mapping(FaultFields, true, {
    expectRecovery: translator.mapping(Recovery, true, { steps: ref('steps') }),
  });
  const own = { steps: ref('steps'), faults: oneOrMore(ref('fault'), { minItems: 1 }) };
  translator.definitions.variable = translator.mapping(VariableFields, false);
  const runbook = {
    properties: { ...CaseFields.properties, ...ownFields },
    required: ['steps'],
    exactlyOneOf: ['title', 'name'],
  };
  const variables = {
    type: ['object', 'array', 'null'],
    items: ref('variable'),
    additionalProperties: { if: { type: 'object', required: ['source'] }, ...branches(ref('variable')) },
  };
  return {
    if: { anyOf: Object.keys(ownFields).map((key) => ({ required: [key] })) },
    ...branches(
      translator.mapping(runbook, false, { ...own, variables, context: {} }),
      translator.mapping(CaseFields, false, own),
    ),
  };
}

function includedSchema(translator: Translator): JsonObject {
  defineSteps(translator);
  const list = { type: 'array', items: ref('step') };
  const wrapped = {
    type: 'object',
    properties: { steps: list },
    required: ['steps'],
    additionalProperties: false,
  };
  return { if: { type: 'object' }, ...branches(wrapped, list) };
}

function defineSteps(translator: Translator): void {
  const named = STEPS.map((step): [string[], JsonObject] => [
    [step.name, ...(step.aliases ?? [])],
    translator.mapping(stepSchema(step), true, { action: {}, ...(step.nests && { steps: ref('steps') }) }),
  ]);
  const summaries = STEP_NAMES.map((name) => findStep(name)?.summary ?? '');
  const isRunbookStep: JsonObject = {
    anyOf: [
      { required: ['action'], properties: { action: { type: 'object' } } },
      {
        not: { required: ['action'] },
        anyOf: ['loop', 'captures', 'memoryOperations'].map((key) => ({ required: [key] })),
      },
    ],
  };
  Object.assign(translator.definitions, {
    steps: oneOrMore(ref('step'), { minItems: 1 }),
    step: {
      type: 'object',
      if: { required: ['include'] },
      ...branches(translator.mapping(IncludeFields, false), {
        if: isRunbookStep,
        ...branches(runbookStep(translator), chosenBy('action', named, summaries)),
      }),
    },
  });
}

/** A mapping whose other keys depend on the name that one key holds. */
function chosenBy(
  key: string,
  kinds: [names: string[], schema: JsonObject][],
  summaries?: string[],
): JsonObject {
  return {
    type: 'object',
    required: [key],
    properties: {
      [key]: oneOfNames(
        kinds.flatMap(([names]) => names),
        summaries,
      ),
    },
    allOf: kinds.map(([names, schema]) => ({
      if: { required: [key], properties: { [key]: { type: 'string', pattern: inAnyCase(names) } } },
      ...branches(schema),
    })),
  };
}

function runbookStep(translator: Translator): JsonObject {
  const fieldsOf = (name: string): StepDeclaration['fields'] => (findStep(name) as StepDeclaration).fields;
  const loop = fieldsOf('LOOP');
  const operations = ['append', 'aggregate'].map((type): [string[], JsonObject] => [
    [type],
    translator.mapping(fieldsOf(`MEMORY_${type}`), true, { type: {} }),
  ]);
  const actions = Object.entries(ACTIONS).map(([type, { schema }]): [string[], JsonObject] => [
    [type],
    translator.mapping(schema, true),
  ]);
  Object.assign(translator.definitions, {
    capture: translator.mapping(fieldsOf('CAPTURE'), true),
    memoryOperation: chosenBy('type', operations),
  });
  const parts = {
    captures: oneOrMore(ref('capture')),
    memoryOperations: oneOrMore(ref('memoryOperation')),
    // Its steps may stand beside it.
    loop: translator.mapping({ ...loop, required: undefined }, true, { steps: ref('steps') }),
    steps: ref('steps'),
  };
  // Recorders write null for what a step lacks.
  const orNull = (part: JsonObject): JsonObject => ({ if: { type: 'null' }, else: part });
  return translator.mapping(StepFields, false, {
    action: chosenBy('type', actions),
    ...mapValues(parts, orNull),
  });
}
