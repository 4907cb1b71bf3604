import { displayPath } from '../core/files.ts';
import { hashOf } from '../core/hash.ts';
import type { Json, JsonObject } from '../core/json.ts';
import { registerSecret } from '../core/secrets/secrets.ts';
import { foldColumn } from '../core/source/csv-layout.ts';
import type { Files } from '../core/source/files.ts';
import { oneLine } from '../core/wording.ts';
import { browserOf, headersOf } from './browser.ts';
import { type DatasetRow, loadDataset } from './dataset.ts';
import { faultsOf } from './faults.ts';
import { DEFAULTS } from './format.ts';
import { actionsOf } from './identity/identity.ts';
import type { Config } from './model.ts';
import { allSteps, type Case, needsOf, type Step, type Variant, type Written } from './model.ts';
import { goldenFileOf, type Trajectories } from './recorded/golden.ts';
import { type References, referencesOfSteps } from './references.ts';
import { typedVariables } from './typed-variables.ts';
import { checkQueries } from './validation/databases.ts';
import { agentKey, impliedSecret } from './validation/models.ts';

const AGENT_REPEAT_COUNT = 5;

/** What flags set for every case. */
export interface Overrides {
  repeatCount?: number;
  k?: number;
  variables: Record<string, string>;
}

export interface LoadContext {
  config: Config;
  files: Files;
  overrides: Overrides;
  goldens: Trajectories;
}

const worldHashes = new WeakMap<JsonObject, string>();

/** A case whose variants can be counted before they are built. */
export interface Outline {
  /** One undefined, where there is no dataset. */
  rows: (DatasetRow | undefined)[];
  /** A variant for each fault mode, and one with no fault. */
  variantsOfRow(row: DatasetRow | undefined): Variant[];
}

export function variantsOf({ rows, variantsOfRow }: Outline): Variant[] {
  return rows.flatMap(variantsOfRow);
}

export function outlineOf(read: Case, { config, files, overrides, goldens }: LoadContext): Outline {
  const { fields, place, steps, needs, agent, world } = read;
  const setting = { ...DEFAULTS, ...config.fields, ...fields };
  const { baseUrl, timeoutMs, stepTimeoutMs, startTimeoutMs, errorRetries, toolCallLimit, minPassRate } =
    setting;
  if (!baseUrl && !config.broken) checkAbsolute(stepsToRun(read));
  const planned =
    overrides.repeatCount ?? setting.repeatCount ?? (needs.has('agent') ? AGENT_REPEAT_COUNT : 1);
  const databaseUrls = checkQueries(stepsToRun(read), config);
  const isCountOpen = needs.has('agent') && (overrides.repeatCount ?? setting.repeatCount) === undefined;
  const gateK = isCountOpen ? (overrides.k ?? setting.k) : undefined;
  const { names, secrets, braced } = referencesOfCase(read, databaseUrls, config, overrides);
  for (const { name, sensitive } of place.source.runbook?.rules ?? [])
    if (sensitive && Object.hasOwn(overrides.variables, name))
      registerSecret(overrides.variables[name] ?? '', name);
  const declared = new Map(Object.entries({ ...config.fields.variables, ...fields.variables }));
  const rows = fields.dataset ? (loadDataset(place.at('dataset'), names, files) ?? []) : [undefined];
  checkBraced(braced, [...declared.keys(), ...Object.keys({ ...rows[0]?.cells, ...overrides.variables })]);
  const name = oneLine(fields.name).trim().normalize();
  const { file, line } = place.at('name').position();
  const inForce = fields.quarantine && new Date().toISOString().slice(0, 10) <= fields.quarantine.until;
  const browser = browserOf(read, config);
  const worldHash = worldHashes.get(world.seed) ?? hashOf(world.seed);
  worldHashes.set(world.seed, worldHash);
  const definition = definitionOf(read, worldHash);
  const actions = actionsOf(read, worldHash);
  const faults = [undefined, ...faultsOf(read)];
  // Shared by the rows, of which there may be tens of thousands.
  const settings = {
    baseUrl,
    timeoutMs,
    stepTimeoutMs,
    startTimeoutMs,
    errorRetries,
    toolCallLimit,
    browser,
  };
  const { tags = [], context = {} } = fields;
  const goldenFile = displayPath(goldenFileOf(place.source.file));
  const variantsOfRow = (row: DatasetRow | undefined): Variant[] =>
    faults.map((faulted) => {
      const fault = faulted?.fault;
      const plainName = row ? `${name} [${row.label.normalize()}]` : name;
      const golden = !faulted || faulted.needsGolden ? goldens.get(plainName) : undefined;
      const values = new Map<string, Json>(Object.entries({ ...row?.cells, ...overrides.variables }));
      const given = overrides.variables;
      return {
        plan: {
          name: faulted ? `${plainName} [fault: ${faulted.label}]` : plainName,
          case: name,
          file,
          line,
          fault: fault ? { tool: fault.tool, mode: fault.mode } : null,
          planned,
          k: Math.min(overrides.k ?? setting.k, planned),
          minPassRate,
          ownMinPassRate: fields.minPassRate !== undefined,
          historyKey: setting.historyKey,
          runsOnce: (planned === 1 && !needs.has('agent')) || undefined,
          golden: golden && hashOf(golden),
          quarantine: inForce ? (fields.quarantine ?? null) : null,
          definition: hashOf([definition, row?.cells, faulted && { ...fault, recovery: faulted.recovery }]),
          actions: actions({ declared, values, given, fault }),
        },
        place,
        tags,
        gateK,
        steps: faulted?.steps ?? steps,
        needs: faulted?.needs ?? needs,
        settings,
        signIn: read.signIn,
        agent: needs.has('agent') ? agent : undefined,
        backends: needs.has('agent') ? read.backends : [],
        judge: read.judge,
        tools: read.tools,
        declared,
        values,
        given,
        typed: typedVariables(row, [place, config.place]),
        world,
        context,
        fault,
        golden: { file: goldenFile, calls: golden },
        secrets,
      };
    });
  return { rows, variantsOfRow };
}

/** `{{Amount (USD)}}` would stay as it is, and a check against it could never fail. */
function checkBraced(braced: References['braced'], names: string[]): void {
  for (const [inner, place] of braced) {
    if (!names.some((name) => foldColumn(name) === foldColumn(inner))) continue;
    place.problem(
      `{{${inner}}} is no template, so it would not be filled in`,
      'give the column or variable a name that starts with a letter, and has only letters, digits, _ and plain spaces',
    );
  }
}

function stepsToRun(read: Case): Step[] {
  return [...(read.signIn?.steps ?? []), ...allSteps(read)];
}

function checkAbsolute(steps: Step[]): void {
  const fix = 'add baseUrl to passk.yaml or to this case';
  for (const step of steps)
    if (needsOf(step).includes('baseUrl'))
      step.place.problem('this URL is relative, and no baseUrl is set', fix);
}

function referencesOfCase(
  read: Case,
  databaseUrls: Written<Json>[],
  config: Config,
  overrides: Overrides,
): References {
  const { fields, place, agent, judge, world, needs } = read;
  const own = {
    context: fields.context,
    baseUrl: fields.baseUrl,
    world: typeof fields.world === 'object' ? world.seed : undefined,
  };
  return referencesOfSteps(
    stepsToRun(read),
    [
      ...(needs.has('browser') ? [headersOf(read, config)] : []),
      ...databaseUrls,
      { fields: own, place },
      ...(agent && needs.has('agent') ? [agent, ...agentKey(agent)] : []),
      ...(judge ? [judge, ...impliedSecret(judge)] : []),
      ...(config.place && !fields.baseUrl
        ? [{ fields: { baseUrl: config.fields.baseUrl }, place: config.place }]
        : []),
    ],
    { fields: fields.variables, place },
    config,
    overrides.variables,
  );
}

function stepsAsWritten(steps: Step[]): Json[] {
  return steps.map(({ declaration, always, fields: own }) => [declaration.name, always, own]);
}

/** What a trial does, apart from how its results are judged: tags, counts and thresholds are left out. */
function definitionOf({ fields, steps }: Case, worldHash: string): string {
  return hashOf([
    stepsAsWritten(steps),
    worldHash,
    fields.context,
    fields.variables,
    fields.agent,
    fields.timeoutMs,
    fields.browser,
  ]);
}
