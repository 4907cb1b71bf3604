import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InvalidInput } from '../../core/diagnostics.ts';
import { errorCode, messageOf } from '../../core/errors.ts';
import { displayPath, writeAtomically } from '../../core/files.ts';
import { locatorFileOf, writeLocators } from '../../suite/recorded/locators.ts';
import { type RecordedCase, toYaml } from './case.ts';

/** The first of recording.case.yaml, recording-2.case.yaml and so on that is free. */
export function freeCaseFile(): string {
  for (let number = 1; ; number++) {
    const file = path.resolve(`recording${number > 1 ? `-${number}` : ''}.case.yaml`);
    if (!existsSync(file) && !existsSync(locatorFileOf(file))) return file;
  }
}

/** Creates the file empty, so that a later save cannot overwrite someone else's file. */
export function reserve(file: string): void {
  const refuse = (message: string, fix = 'choose another name with --out'): never => {
    throw new InvalidInput([{ message, fix }]);
  };
  if (!/\.ya?ml$/i.test(file))
    refuse(`${displayPath(file)} is not a YAML file's name`, 'end it with .case.yaml');
  for (const taken of [file, locatorFileOf(file)].filter(existsSync))
    refuse(`${displayPath(taken)} already exists`);
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, '', { flag: 'wx' });
  } catch (error) {
    refuse(`${displayPath(file)} cannot be written: ${errorCode(error) ?? messageOf(error)}`);
  }
}

/** Each file is replaced whole, so that a kill at any moment leaves a case that loads. */
export function save(file: string, head: object, { steps, locators }: RecordedCase): void {
  writeAtomically(file, toYaml({ ...head, steps }));
  if (locators.size > 0) writeLocators(locatorFileOf(file), locators);
}
