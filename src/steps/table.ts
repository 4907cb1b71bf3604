import type { StepDeclaration } from './define.ts';

declare global {
  interface ImportMeta {
    /** The bundler and Vitest both turn this into static imports. */
    glob(pattern: string, options: { eager: true }): Record<string, Record<string, unknown>>;
  }
}

function isStep(value: unknown): value is StepDeclaration {
  const { phase, summary } = Object(value);
  return Boolean(phase && summary);
}

/** Every declaration that a file in a family's folder exports. */
export const STEPS: readonly StepDeclaration[] = Object.values(import.meta.glob('./*/*.ts', { eager: true }))
  .flatMap((module) => Object.values(module).filter(isStep))
  .sort((a, b) => (a.name < b.name ? -1 : 1));

const byName = new Map(
  STEPS.flatMap((step) => [step.name, ...(step.aliases ?? [])].map((name) => [name, step])),
);

export const STEP_NAMES: readonly string[] = [...byName.keys()];

export function findStep(name: string): StepDeclaration | undefined {
  return byName.get(name.trim().toUpperCase());
}
