// The entry of the bundle that the reference pages are made from.
export { program } from '../../src/cli/program.ts';
export { STEPS } from '../../src/steps/table.ts';
export { CaseFields, ConfigFields, FaultFields } from '../../src/suite/format.ts';
export const STEP_MODULES = import.meta.glob('../../src/steps/*/*.ts', { eager: true });
