// Prepares our cases to run against the base's agent.

import { existsSync } from 'node:fs';
import { groupBy } from '../../core/collections.ts';
import type { Diagnostic } from '../../core/diagnostics.ts';
import { messageOf } from '../../core/errors.ts';
import { isInside } from '../../core/files.ts';
import { childOf, type Json } from '../../core/json.ts';
import { renderFields } from '../../core/schema/validate.ts';
import { redact } from '../../core/secrets/secrets.ts';
import { check } from '../../core/source/check.ts';
import { Files } from '../../core/source/files.ts';
import type { Place } from '../../core/source/place.ts';
import { Scope } from '../../core/template/scope.ts';
import { code, namesOf } from '../../core/wording.ts';
import { AgentConfig } from '../../drivers/agent/config.ts';
import type { BaseVariant } from '../../results/plan.ts';
import { agentOf } from '../case.ts';
import { findConfig, loadConfig, serversOf } from '../config.ts';
import { CaseFields } from '../format.ts';
import type { Selection, Suite } from '../load.ts';
import type { Config, Variant } from '../model.ts';
import { referencesOf, variablesOf } from '../references.ts';
import { agentKey } from '../validation/models.ts';
import { checkSecrets } from '../validation/secrets.ts';
import { addressOf, appsOf } from './addresses.ts';
import { baseVariantsOf, casesOf, fileOf } from './cases.ts';
import { type Checkout, checkoutFolder, openCheckout } from './checkout.ts';

export interface BaseSide {
  commit: string | null;
  /** The variants that can be compared, the servers that the base needs of its own, and why the rest are left out. */
  suite: Suite;
  /** As the base's own cases have them. */
  variants: BaseVariant[];
  /** The counterpart of the config's folder. */
  folder: string;
}

/** What the base declares. */
interface Declared {
  config: Config;
  /** Its cases by name. */
  cases: Map<string, Place>;
  /** The origins of both sides' servers. */
  servers: Set<string>;
  variables: Record<string, string>;
}

const SAME_ADDRESS = 'give the base another address with `--base-var`';

/** Only a wrong `baseDir` is invalid input. What is wrong inside the base leaves variants out, with a note. */
export async function loadBaseSide(
  suite: Suite,
  selection: Selection & { baseDir: string; baseVariables: Record<string, string> },
): Promise<BaseSide> {
  const { baseDir, baseVariables } = selection;
  const ourConfig = suite.config.place?.source.file;
  const landmarks = [...new Set([ourConfig ?? [], suite.variants.map(fileOf)].flat())];
  const checkout = openCheckout(checkoutFolder(baseDir, landmarks), landmarks);
  const files = new Files();
  const config = await loadConfig(configOf(checkout, landmarks[0] ?? '.', ourConfig), files);
  const project = { checkout, config, files };
  const cases = await casesOf(project, suite);
  const scope = new Scope(
    Object.entries({ ...selection.variables, ...baseVariables }),
    new Map(Object.entries({ ...suite.config.fields.variables, ...config.fields.variables })),
  );
  const originOf = (url: string, side: Scope): string => addressOf(url, side)?.origin ?? url;
  const ours = new Set(suite.servers.map(({ fields }) => originOf(fields.url, suite.scope)));
  const declaredServers = serversOf(config).map((server) => ({
    ...server,
    origin: originOf(server.fields.url, scope),
  }));
  const servers = declaredServers.filter(({ origin }) => !ours.has(origin));
  checkSecrets([referencesOf(servers, new Map(variablesOf(config.place, config.fields.variables))).secrets]);
  const origins = new Set([...ours, ...servers.map(({ origin }) => origin)]);
  const declared = { config, cases, servers: origins, variables: baseVariables };
  const reasonToSkip = config.broken
    ? `the base's config has a mistake (${describe(files.problems[0])})`
    : checkout.isOurs && Object.keys(baseVariables).length === 0
      ? 'the base checkout is the commit under test; check out the base branch'
      : undefined;
  const variants: Variant[] = [];
  const leftOut: { name: string; why: string }[] = [];
  for (const variant of suite.variants) {
    const counterpart = reasonToSkip ?? (await baseVariantOf(variant, declared));
    if (typeof counterpart === 'string') leftOut.push({ name: variant.plan.case, why: counterpart });
    else variants.push(counterpart);
  }
  const shared = declaredServers.filter(({ origin }) => variants.length > 0 && ours.has(origin));
  const notes = [
    ...[...groupBy(leftOut, ({ why }) => why)].map(
      ([why, group]) =>
        `${namesOf([...new Set(group.map(({ name }) => name))])}: not compared, since ${why}.`,
    ),
    ...shared.map(
      ({ origin }) =>
        `Both sides use this change's server at ${code(origin)}, so a fault in it is no regression; ${SAME_ADDRESS}.`,
    ),
  ];
  return {
    commit: checkout.commit,
    variants: await baseVariantsOf(project, cases, suite, { ...selection, sharesServer: shared.length > 0 }),
    suite: { ...suite, variants, servers, scope, notes: notes.map((note) => redact(note)) },
    folder: config.place?.folder ?? checkout.counterpart(suite.config.place?.folder ?? '.'),
  };
}

function describe(problem: Diagnostic | undefined): string {
  return `${problem?.position ? `${problem.position.file}:${problem.position.line}: ` : ''}${problem?.message}`;
}

function configOf(checkout: Checkout, landmark: string, ours: string | undefined): string | undefined {
  const counterpart = ours && checkout.counterpart(ours);
  const found =
    counterpart && existsSync(counterpart) ? counterpart : findConfig(checkout.counterpart(landmark));
  // Above the base's folder may lie our own.
  return found && isInside(checkout.folder, found) ? found : undefined;
}

/** The variant for the base's side, or why it has none. */
async function baseVariantOf(ours: Variant, base: Declared): Promise<Variant | string> {
  const values = new Map<string, Json>([...ours.values, ...Object.entries(base.variables)]);
  const counterpart = ours.agent ? await withBaseAgent({ ...ours, values }, base) : { ...ours, values };
  if (typeof counterpart === 'string') return counterpart;
  const [ourUrl, baseUrl] = [ours, counterpart].map((side) => {
    const url = side.agent?.fields.url ?? side.agent?.fields.page?.url;
    return url && addressOf(url, new Scope(side.values, side.agentVariables ?? side.declared))?.href;
  });
  if (ourUrl && ourUrl === baseUrl) return `both sides would reach the same agent; ${SAME_ADDRESS}`;
  const [ourApps, baseApps] = [ours, counterpart].map((side) => appsOf(side, base.servers).join(' '));
  if (ourApps === baseApps && (ourApps || !ours.agent))
    return `both sides would reach the same app; ${SAME_ADDRESS}`;
  return counterpart;
}

async function withBaseAgent(variant: Variant, { config, cases }: Declared): Promise<Variant | string> {
  const place = cases.get(variant.plan.case);
  const fields = place && (await check(place, CaseFields));
  if (place && !fields) return `the base's case has a mistake (${describe(place.problems.at(-1))})`;
  const chosen = childOf(variant.place.value, 'agent');
  const holder = place ?? config.place;
  // A new case can only pick one of the base config's agents.
  if (!holder || (!place && chosen && typeof chosen !== 'string')) return 'the base has no such agent';
  const choice = fields ?? { agent: typeof chosen === 'string' ? chosen : undefined };
  const agent = agentOf({ fields: choice, place: holder }, config);
  if (!agent) return 'the base has no such agent';
  const variables = new Map([
    ...variablesOf(config.place, config.fields.variables),
    ...variablesOf(place, fields?.variables),
  ]);
  const own = [...variables].map(([name, written]): [string, Json] => [name, written.fields]);
  const agentVariables = new Map([...variant.declared, ...own]);
  checkSecrets([referencesOf([agent, ...agentKey(agent)], variables).secrets]);
  try {
    renderFields(agent.fields, AgentConfig, new Scope(variant.values, agentVariables));
  } catch (error) {
    // In a trial this would count as the base's failure, and hide our regression.
    return `the base's agent cannot be set up (${messageOf(error)})`;
  }
  // What a model is told of its tools is part of the agent.
  const tools = (!childOf(variant.place.value, 'tools') && config.tools) || variant.tools;
  return { ...variant, agent, agentVariables, tools };
}
