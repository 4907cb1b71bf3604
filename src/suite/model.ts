import type { Json, JsonObject } from '../core/json.ts';
import type { Place } from '../core/source/place.ts';
import type { Typed } from '../core/template/scope.ts';
import type { AgentConfig } from '../drivers/agent/config.ts';
import type { ToolDescription } from '../drivers/gateway/declared.ts';
import type { Fault } from '../drivers/gateway/faults.ts';
import type { ModelConfig } from '../drivers/model/config.ts';
import type { PlannedVariant } from '../results/plan.ts';
import type { TrialSettings } from '../steps/context.ts';
import type { Need, StepDeclaration } from '../steps/define.ts';
import type { Golden } from '../steps/view.ts';
import type { CaseFields, ConfigFields, FaultFields, ServerFields } from './format.ts';

/** Fields in their normal form, with templates still in them, and where they were written. */
export interface Written<Fields> {
  fields: Fields;
  place: Place;
}

export interface Config {
  fields: ConfigFields;
  /** Undefined if there is no config file. */
  place: Place | undefined;
  /** It has errors, so don't report what seems to be missing from it. */
  broken: boolean;
  tools?: ToolDescription[];
}

export interface Step extends Written<JsonObject> {
  declaration: StepDeclaration;
  always: boolean;
  /** It has templates to render in each trial. */
  templated: boolean;
  /** The loop that holds it. A case's steps are one flat list, so that nested ones count like any other. */
  loop?: Step;
  /** A later part of one runbook step, which is left out when the part before it fails. */
  continues?: boolean;
  /** Its failure fails the trial without ending it. */
  goesOn?: boolean;
  /** It is part of `expectRecovery`. */
  recovery?: boolean;
}

/** The steps of `browser.session`, with the place of that setting. */
export interface SignIn {
  file: string;
  place: Place;
  steps: Step[];
}

/** A case as planned: everything that a trial of it needs. */
export interface Variant {
  plan: PlannedVariant;
  /** The case's own document. */
  place: Place;
  tags: string[];
  /** The k that is asked for, where no trial count is written and the gate may choose one. */
  gateK: number | undefined;
  steps: Step[];
  needs: ReadonlySet<Need>;
  settings: TrialSettings;
  signIn?: SignIn;
  agent: Written<AgentConfig> | undefined;
  /** The servers, where its agent is behind a URL or a page. */
  backends: Written<ServerFields>[];
  /** On the base's side, the variables that its agent is filled in from, in place of `declared`. */
  agentVariables?: ReadonlyMap<string, Json>;
  judge: Written<ModelConfig> | undefined;
  /** As declared, or else the tools that its steps serve. */
  tools: ToolDescription[];
  /** The config's and the case's variables, which may hold templates. */
  declared: ReadonlyMap<string, Json>;
  /** The row's cells and `--var`, which are data. */
  values: ReadonlyMap<string, Json>;
  /** What `--var` sets. */
  given: Record<string, string>;
  typed: Typed;
  world: { seed: JsonObject; templated: boolean };
  context: JsonObject;
  fault: Fault | undefined;
  golden: Golden;
  /** The environment variables that it reads as secrets, and where. */
  secrets: ReadonlyMap<string, Place>;
}

export interface FaultBlock extends Written<FaultFields> {
  /** `expectRecovery`: its `steps`, and one more for its other keys. */
  steps: Step[];
}

/** The parts of a case that the others are worked out from. */
export interface CaseParts extends Written<CaseFields> {
  steps: Step[];
  faults: FaultBlock[];
}

/** One document, read and checked. */
export interface Case extends CaseParts {
  needs: Set<Need>;
  signIn?: SignIn;
  agent: Written<AgentConfig> | undefined;
  backends: Variant['backends'];
  judge: Variant['judge'];
  tools: Variant['tools'];
  world: Variant['world'];
}

/** Its own steps, and those of every `expectRecovery`. */
export function allSteps({ steps, faults }: CaseParts): Step[] {
  return [...steps, ...faults.flatMap((fault) => fault.steps)];
}

export function needsOf({ declaration, fields }: Step): Need[] {
  return declaration.needs?.(fields) ?? [];
}

export function writes({ declaration, fields }: Step): boolean {
  return declaration.phase === 'act' && !declaration.converses && (declaration.writes?.(fields) ?? true);
}

/** An acting step that is not part of a recovery check. */
export function isAction({ declaration, recovery }: Step): boolean {
  return declaration.phase === 'act' && !recovery;
}

/** The step as it is written, with its templates not filled in. */
export function titleOf({ declaration, fields }: Step): string {
  return [declaration.name, fields.tool, fields.target, fields.state]
    .filter((word) => typeof word === 'string')
    .join(' ');
}
