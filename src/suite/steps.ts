import type { TObject } from 'typebox';
import { displayPath, resolveFrom } from '../core/files.ts';
import { isObject, type JsonObject } from '../core/json.ts';
import { fields, type Schema } from '../core/schema/fields.ts';
import { check } from '../core/source/check.ts';
import type { Files } from '../core/source/files.ts';
import type { Place } from '../core/source/place.ts';
import { isTemplated } from '../core/template/syntax.ts';
import { didYouMean, typeName } from '../core/wording.ts';
import type { StepDeclaration } from '../steps/define.ts';
import { findStep, STEP_NAMES } from '../steps/table.ts';
import { commonStepFields, IncludeFields } from './format.ts';
import type { Step } from './model.ts';
import { addStep } from './runbook/downloads.ts';
import type { RunbookOptions } from './runbook/file.ts';
import { isRunbookStep, translateStep } from './runbook/step.ts';

const MAX_STEPS = 10_000;

const schemas = new WeakMap<StepDeclaration, TObject>();

/** A step's own fields together with those that every step has. */
export function stepSchema(declaration: StepDeclaration): TObject {
  const { properties, exactlyOneOf, atMostOneOf, atLeastOneOf } = declaration.fields as TObject & Schema;
  const rules = { description: declaration.summary, exactlyOneOf, atMostOneOf, atLeastOneOf };
  const schema = schemas.get(declaration) ?? fields({ ...commonStepFields, ...properties }, rules);
  schemas.set(declaration, schema);
  return schema;
}

/** Reads one case's steps, with its includes spliced in. */
export class StepReader {
  /** False once a step could not be read, so that its absence is not reported too. */
  complete = true;
  readonly steps: Step[] = [];
  private readonly names: string[] = [];
  private readonly files: Files;
  private readonly options: RunbookOptions;
  private entries = 0;
  /** The loop whose steps are being read. */
  private loop: Step | undefined;

  constructor(files: Files, options: RunbookOptions = {}) {
    this.files = files;
    this.options = options;
  }

  /** A runbook's start page. Without it no step can work, so its failure always ends the trial. */
  async readStart(): Promise<void> {
    const { start } = this.options;
    const launch = start?.translated({ action: 'LAUNCH', target: start.value ?? null }, { target: [] });
    if (launch) await this.readStep(launch, [], { goesOn: false });
  }

  async read(list: Place, including: string[] = [list.source.file]): Promise<void> {
    for (const place of list.value ? list.items() : [list]) {
      if (++this.entries === MAX_STEPS + 1)
        place.problem(`a case may have at most ${MAX_STEPS} steps, includes counted`);
      const ok = this.entries <= MAX_STEPS && (await this.readEntry(place, including));
      if (!ok) this.complete = false;
    }
  }

  private async readEntry(place: Place, including: string[]): Promise<true | undefined> {
    const { value } = place;
    if (!isObject(value))
      return place.problem(`a step must be a mapping, not ${typeName(value)}`, 'write { action: NAME, … }');
    if ('include' in value) return this.readInclude(place, including);
    const { pause } = this.options;
    if (pause && this.steps.length > 0)
      await this.readStep(pause.translated({ action: 'SETTLE', durationMs: pause.value ?? 0 }), including);
    let ok = true;
    for (const [i, part] of (isRunbookStep(value) ? await translateStep(place, value) : [place]).entries())
      if (!part || !(await this.readStep(part, including, { continues: i > 0 }))) ok = false;
    return ok || undefined;
  }

  private async readInclude(place: Place, including: string[]): Promise<true | undefined> {
    const written = await check(place, IncludeFields);
    if (!written) return undefined;
    return this.readFile(resolveFrom(place.folder, written.include), place.at('include'), including);
  }

  /** A file that holds only steps. */
  async readFile(file: string, from: Place, including: string[] = []): Promise<true | undefined> {
    if (including.includes(file)) {
      return from.problem(
        `includes go round in a circle: ${[...including, file].map(displayPath).join(' → ')}`,
        'remove one of them',
      );
    }
    const document = this.files.document(file, from);
    if (!document) return undefined;
    const { value } = document;
    const list = isObject(value) && Object.keys(value).join() === 'steps' ? document.at('steps') : document;
    if (!Array.isArray(list.value))
      return list.problem('an included file must be a list of steps', 'start each step with "- "');
    await this.read(list, [...including, file]);
    return true;
  }

  private async readStep(
    place: Place,
    including: string[],
    flags: Pick<Step, 'continues' | 'goesOn'> = {},
  ): Promise<true | undefined> {
    const declaration = declarationOf(place, place.value as JsonObject);
    if (!declaration) return undefined;
    const { loop } = this;
    if (loop && declaration.phase !== 'act' && declaration.phase !== 'assert')
      return place.problem(
        `${declaration.name} covers the whole trial, so it cannot repeat`,
        'move it out of the loop',
      );
    const earlier = [...this.names];
    this.names.push(declaration.name);
    const written = await check(place, stepSchema(declaration), { templated: true });
    if (!written) return undefined;
    const { action, description, always, ...own } = written as JsonObject;
    await declaration.validate?.(own, {
      folder: place.folder,
      earlier,
      problem: (message, at = [], fix) => place.at(...at).problem(message, fix),
    });
    const step = {
      declaration,
      fields: own,
      place,
      always: always === true,
      templated: isTemplated(own),
      loop,
      goesOn: this.options.goesOn,
      ...flags,
    };
    addStep(this.steps, step);
    if (declaration.nests) await this.readNested(step, including);
    return true;
  }

  private async readNested(loop: Step, including: string[]): Promise<void> {
    const first = this.steps.length;
    this.loop = loop;
    await this.read(loop.place.at('steps'), including);
    this.loop = loop.loop;
    // They now follow it in the list. Their names keep where the loop ends in the case's definition.
    loop.fields.steps = this.steps.slice(first).map(({ declaration }) => declaration.name);
  }
}

function declarationOf(place: Place, value: JsonObject): StepDeclaration | undefined {
  const { action } = value;
  if (typeof action === 'string') {
    return (
      findStep(action) ??
      place.at('action').problem(`unknown action ${action}`, didYouMean(action, STEP_NAMES))
    );
  }
  if (action !== undefined)
    return place.at('action').problem(`action must be text, not ${typeName(action)}`, 'name a step');
  const misspelt = Object.keys(value).find((key) => didYouMean(key, ['action', 'include']).startsWith('did'));
  if (misspelt)
    return place
      .at(misspelt)
      .problem(`unknown key ${misspelt}`, didYouMean(misspelt, ['action', 'include']), 'key');
  return place.problem('missing key action', 'add action: NAME, or include: FILE');
}
