import { statSync } from 'node:fs';
import { messageOf, StepFailure } from '../../core/errors.ts';
import { displayPath, resolveFrom } from '../../core/files.ts';
import { anyText, fields, list, text } from '../../core/schema/fields.ts';
import { code, listOf } from '../../core/wording.ts';
import { choose, setChecked, type Upload, upload } from '../../drivers/browser/page/forms.ts';
import { SAMPLE_KINDS, sampleFile } from '../../drivers/browser/selectors/samples.ts';
import { defineStep, type StepDeclaration } from '../define.ts';
import {
  browserAction,
  givenValue,
  givenValues,
  isLiteral,
  sourceField,
  timeoutField,
  valued,
} from './fields.ts';
import { actOn, Selector } from './target.ts';

const Option = anyText("An option's value or text.");

export const dropdown = defineStep({
  name: 'DROPDOWN',
  summary: 'Selects an option by its value or its text.',
  ...valued,
  fields: fields({ target: Selector, value: Option, ...sourceField, ...timeoutField }),
  act: (step, trial, site) =>
    actOn(step, trial, site, 'choosing in', (element, _, view) =>
      choose(view, element, [givenValue(step, trial)], false),
    ),
});

export const multiselect = defineStep({
  name: 'DROPDOWN_MULTISELECT',
  summary: 'Selects several options by their values or texts.',
  ...valued,
  fields: fields({
    target: Selector,
    value: list(Option, 'The options: a list, or text with commas.'),
    ...sourceField,
    ...timeoutField,
  }),
  act: (step, trial, site) =>
    actOn(step, trial, site, 'choosing in', (element, _, view) =>
      choose(view, element, givenValues(step, trial), true),
    ),
});

function boxStep(name: string, checked: boolean): StepDeclaration {
  const doing = checked ? 'ticking' : 'unticking';
  return defineStep({
    name,
    summary: `Leaves a checkbox or a radio button ${checked ? 'ticked' : 'clear'}.`,
    ...browserAction,
    fields: fields({ target: Selector, ...timeoutField }),
    act: (step, trial, site) =>
      actOn(step, trial, site, doing, (box, options) => setChecked(box, checked, options), {
        mayBeHidden: true,
      }),
  });
}

export function fileOf(written: string, folder: string): string | Upload {
  const name = /^sample:\s*(.*)$/i.exec(written.trim())?.[1];
  if (name !== undefined) {
    const sample = sampleFile(name);
    if (sample) return sample;
    throw new StepFailure(`there is no sample ${code(name)}; there are ${listOf(SAMPLE_KINDS, 'and')}`);
  }
  const file = resolveFrom(folder, written);
  const found = statSync(file, { throwIfNoEntry: false });
  if (found?.isFile()) return file;
  throw new StepFailure(
    `cannot upload ${code(displayPath(file))}: ${found ? 'it is not a file' : 'there is no such file'}`,
  );
}

export const check = boxStep('CHECK', true);
export const uncheck = boxStep('UNCHECK', false);

export const uploadFile = defineStep({
  name: 'UPLOAD_FILE',
  summary: 'Gives files to a file input, or to the chooser that an element opens.',
  ...valued,
  fields: fields({
    target: Selector,
    value: list(
      text('A path, or sample:pdf, png, csv or txt.'),
      'A path relative to this file, sample:pdf, or a list.',
    ),
    ...sourceField,
    ...timeoutField,
  }),
  validate(step, load) {
    valued.validate(step, load);
    for (const [i, value] of [step.value].flat().entries()) {
      try {
        if (isLiteral({ ...step, value })) fileOf(value, load.folder);
      } catch (error) {
        load.problem(messageOf(error), ['value', i], 'give a path relative to this file, or sample:pdf');
      }
    }
  },
  act(step, trial, site) {
    const files = givenValues(step, trial).map((value) => fileOf(value, site.folder));
    return actOn(step, trial, site, 'the upload to', (element, _, view) => upload(view, element, files), {
      mayBeHidden: true,
    });
  },
});
