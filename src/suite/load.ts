import path from 'node:path';
import { sum } from '../core/collections.ts';
import { type Diagnostic, InvalidInput } from '../core/diagnostics.ts';
import { displayPath } from '../core/files.ts';
import type { Json } from '../core/json.ts';
import { registerEnvironmentSecrets } from '../core/secrets/secrets.ts';
import { Files } from '../core/source/files.ts';
import type { Place } from '../core/source/place.ts';
import { Scope } from '../core/template/scope.ts';
import { count, oneLine } from '../core/wording.ts';
import type { Recorded } from '../drivers/browser/heal/fingerprint.ts';
import { MAX_TRIALS } from '../results/plan.ts';
import { checkoutFolder } from './base/checkout.ts';
import { readCase } from './case.ts';
import { findConfig, loadConfig, serversOf } from './config.ts';
import { foldCase, misspeltVariables, unknownTags } from './discovery/selection.ts';
import { caseFilesOf } from './discovery/strays.ts';
import { DEFAULTS, type ServerFields } from './format.ts';
import type { Case, Config, Variant, Written } from './model.ts';
import { usesModelApi } from './model-api.ts';
import { goldenFileOf, loadGoldens, type Trajectories } from './recorded/golden.ts';
import { loadLocators, locatorFileOf } from './recorded/locators.ts';
import { referencesOf, variablesOf } from './references.ts';
import { checkRequired } from './runbook/variables.ts';
import { checkAnchors } from './validation/anchors.ts';
import { checkSecrets, type SecretNeeds, withoutMissingSecrets } from './validation/secrets.ts';
import { checkRefusedCase, minTrialsOf } from './validation/unplanned.ts';
import { type Outline, type Overrides, outlineOf, variantsOf } from './variants.ts';

export interface Selection extends Overrides {
  paths: string[];
  config?: string;
  grep?: string;
  /** A whole name, as the reports print it. */
  variant?: string;
  tags: string[];
  excludeTags: string[];
  skipMissingSecrets: boolean;
  /** A checkout of the base branch, whose cases are not ours. */
  baseDir?: string;
}

/** Everything that a run needs from the files, checked. */
export interface Suite {
  config: Config;
  variants: Variant[];
  /** The names of the variants that were left out. */
  unselected: string[];
  /** What a reader of the results should know of the selection. */
  notes: string[];
  servers: Written<ServerFields>[];
  /** The config's variables and `--var`, for what belongs to no case. */
  scope: Scope;
  /** What each file of locators holds, by its absolute path. */
  locators: Map<string, Recorded>;
  /** The k that the flag, the config or the default asks for. */
  k: number;
  serverSecrets: SecretNeeds;
  /** All that a trial of the variant reads, its servers' secrets included. */
  secretsOf(variant: Variant): SecretNeeds[];
}

/** Throws InvalidInput with every error that it finds. */
export async function loadSuite(
  selection: Selection,
  { needSecrets = true, modelKeys = new Set<string>() } = {},
): Promise<Suite> {
  registerEnvironmentSecrets();
  const files = new Files();
  const { problems } = files;
  const paths = (selection.paths.length > 0 ? selection.paths : ['.']).map((given) => path.resolve(given));
  const baseFolder = selection.baseDir && checkoutFolder(selection.baseDir, paths);
  const configFile = selection.config ? path.resolve(selection.config) : findConfig(paths[0] ?? '');
  const config = await loadConfig(configFile, files);
  const caseFiles = await caseFilesOf(
    { paths, config, configFile, isNamed: Boolean(selection.config), without: baseFolder },
    problems,
  );
  const cases: Case[] = [];
  const goldens = new Map<string, Trajectories>();
  const locators = new Map<string, Recorded>();
  const visionSecrets = new Map<Place, SecretNeeds>();
  const outlines: Outline[] = [];
  const isSelected = selectorOf(selection);
  const refusedSecrets: Map<string, Place>[] = [];
  let minTrials = 0;
  for (const file of caseFiles) {
    const documents = files.documents(file);
    if (documents?.length === 0)
      problems.push({ message: `${displayPath(file)} holds no case`, fix: 'add one, or remove the file' });
    for (const place of documents ?? []) {
      const stored = goldens.get(goldenFileOf(file)) ?? loadGoldens(place, files);
      goldens.set(goldenFileOf(file), stored);
      if (!locators.has(locatorFileOf(file))) locators.set(locatorFileOf(file), loadLocators(place, files));
      const read = await readCase(place, config, files);
      const context = { config, files, overrides: selection, goldens: stored };
      if (!read) {
        refusedSecrets.push(await checkRefusedCase(place, context));
        continue;
      }
      cases.push(read);
      const outline = outlineOf(read, context);
      minTrials += minTrialsOf(outline, isSelected);
      if (minTrials <= MAX_TRIALS) outlines.push(outline);
    }
  }
  // Variants past the limit would fill the memory before they were refused.
  const byCase = minTrials > MAX_TRIALS ? [] : outlines.map(variantsOf);
  for (const built of byCase.map((variants) => variants.filter(isSelected))) {
    const [first] = built;
    const steps = [...new Set([...new Set(built.map((variant) => variant.steps))].flat())];
    if (first) visionSecrets.set(first.place, await checkAnchors({ ...first, steps }, config));
  }
  const all = byCase.flat();
  checkNames(all);
  // A refused case may be the one that has the tag or the name.
  if (problems.length === 0)
    problems.push(
      ...unknownTags(selection.tags, cases),
      ...misspeltVariables(Object.keys(selection.variables), cases, config),
    );

  const selected = all.filter(isSelected);
  const trials = minTrials > MAX_TRIALS ? minTrials : sum(selected, ({ plan }) => plan.planned);
  checkSize(trials, all.length, problems);

  const servers = serversOf(config);
  const variables = variablesOf(config.place, config.fields.variables).filter(
    ([name]) => !Object.hasOwn(selection.variables, name),
  );
  const allServerSecrets = referencesOf(servers, new Map(variables)).secrets;
  // A replay needs no model key.
  const withoutKeys = (secrets: SecretNeeds): SecretNeeds =>
    new Map([...secrets].filter(([name]) => !modelKeys.has(name)));
  const serverSecrets = servers.some(({ fields }) => fields.modelApi)
    ? withoutKeys(allServerSecrets)
    : allServerSecrets;
  const needsOf = (variant: Variant): SecretNeeds[] => [
    serverSecrets,
    usesModelApi(variant) ? withoutKeys(variant.secrets) : variant.secrets,
    visionSecrets.get(variant.place) ?? new Map(),
  ];
  const { variants, notes } = selection.skipMissingSecrets
    ? withoutMissingSecrets(selected, needsOf)
    : { variants: selected, notes: [] };
  const mustBeSet = needSecrets && !selection.skipMissingSecrets;
  if (needSecrets) checkRequired(variants);
  checkSecrets([serverSecrets, ...variants.flatMap(needsOf)], mustBeSet);
  // An agent inherits, and may print, the secrets of cases that are not selected too.
  checkSecrets([allServerSecrets, ...all.map(({ secrets }) => secrets)]);
  // Whether a flag would select a refused case is not known.
  const selectsAll =
    !selection.grep && !selection.variant && selection.tags.length + selection.excludeTags.length === 0;
  checkSecrets(refusedSecrets, mustBeSet && selectsAll);
  if (problems.length > 0) throw new InvalidInput(problems);
  const scope = new Scope(
    Object.entries(selection.variables),
    new Map<string, Json>(Object.entries(config.fields.variables ?? {})),
  );
  const kept = new Set(variants);
  return {
    config,
    variants,
    notes,
    unselected: all.flatMap((variant) => (kept.has(variant) ? [] : variant.plan.name)),
    servers,
    scope,
    locators,
    k: selection.k ?? config.fields.k ?? DEFAULTS.k,
    serverSecrets,
    secretsOf: needsOf,
  };
}

function checkNames(variants: Variant[]): void {
  const seen = new Map<string, Variant>();
  for (const variant of variants) {
    const { plan, place } = variant;
    const first = seen.get(plan.name);
    if (!first) seen.set(plan.name, variant);
    else if (first.place === place)
      place.at('faults').problem(`the fault ${plan.fault?.mode} is given twice`, 'keep one');
    else {
      const { file, line } = first.plan;
      place.at('name').problem(`the name ${plan.case} is also used at ${file}:${line}`, 'rename one of them');
    }
  }
}

export function selectorOf(selection: Selection): (variant: Variant) => boolean {
  const { grep, variant: name, tags, excludeTags } = selection;
  const hasAny = (variant: Variant, wanted: string[]): boolean =>
    variant.tags.some((tag) => wanted.map(foldCase).includes(foldCase(tag)));
  return (variant) =>
    foldCase(variant.plan.name).includes(foldCase(grep ?? '')) &&
    (name === undefined || oneLine(variant.plan.name).trim() === name.normalize().trim()) &&
    (tags.length === 0 || hasAny(variant, tags)) &&
    !hasAny(variant, excludeTags);
}

function checkSize(trials: number, variants: number, problems: Diagnostic[]): void {
  if (trials === 0 && problems.length === 0) {
    problems.push({
      message: `--variant, --grep, --tag and --exclude-tag leave none of the ${count(variants, 'variant')}`,
      fix: '`passk list` shows them all',
    });
  }

  if (trials > MAX_TRIALS) {
    problems.push({
      message: `this plans ${count(trials, 'trial')}, over the limit of ${count(MAX_TRIALS, 'trial')}`,
      fix: 'lower repeatCount, or select fewer cases',
    });
  }
}
