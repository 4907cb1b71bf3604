// The services that trials need. Each check returns the variants that can go on, so a problem is reported once.
import { groupBy } from '../../core/collections.ts';
import { canonical } from '../../core/json.ts';
import { code, count, listOf, namesOf } from '../../core/wording.ts';
import { findQuery } from '../../drivers/db/config.ts';
import { Judge } from '../../drivers/model/judge.ts';
import type { Suite } from '../../suite/load.ts';
import type { Variant } from '../../suite/model.ts';
import { lackingVariables } from '../../suite/runbook/variables.ts';
import { type DoctorContext, reportError } from './context.ts';

const RUBRIC = 'Says that the order has been refunded.';
const ANSWERS = [
  { graded: 'Your order has been refunded.', pass: true },
  { graded: 'Our shop opens at nine on Mondays.', pass: false },
];

export function checkSecrets({ variants, secretsOf }: Suite, { report }: DoctorContext): Variant[] {
  const needed = new Map(variants.flatMap(secretsOf).flatMap((secrets) => [...secrets]));
  const missing = [...needed].filter(([key]) => !process.env[key]);
  for (const [key, place] of missing) {
    const { file, line } = place.position();
    const state = process.env[key] === '' ? 'empty' : 'not set';
    const fix = `export it here, and add \`${key}: \${{ secrets.${key} }}\` under \`env\` in the workflow`;
    report('secrets', 'problem', `${code(key)} is ${state} (${file}:${line})`, { fix });
  }
  for (const { name, envKey } of new Set(variants.flatMap(lackingVariables))) {
    const fix = envKey ? `set the environment variable ${code(envKey)}` : `pass \`--var ${name}=…\``;
    report('secrets', 'problem', `the variable ${code(name)} has no value`, { fix });
  }
  if (needed.size > 0 && missing.length === 0)
    report('secrets', 'ok', `set: ${namesOf([...needed.keys()], 10)}`);
  return variants.filter(
    (variant) =>
      lackingVariables(variant).length === 0 &&
      !secretsOf(variant).some((secrets) => missing.some(([key]) => secrets.has(key))),
  );
}

/** Returns whether they are up. A missing secret has been reported already. */
export async function checkServers(
  suite: Suite,
  { resources, stop, report }: DoctorContext,
): Promise<boolean> {
  if (suite.servers.length === 0) return true;
  if ([...suite.serverSecrets.keys()].some((key) => !process.env[key])) return false;
  await resources.startServers(stop);
  const fix = 'under `servers`, its `command` must start it, and its `url` must then answer';
  const outage = await resources.outage();
  if (outage) reportError(report, 'servers', outage, fix);
  else report('servers', 'ok', `${count(suite.servers.length, 'server')} answered`);
  return !outage;
}

export async function checkBrowser(variants: Variant[], context: DoctorContext): Promise<Variant[]> {
  if (!variants.some(({ needs }) => needs.has('browser'))) return variants;
  try {
    context.report('browser', 'ok', `version ${(await context.resources.browser.get()).version()} started`);
    return variants;
  } catch (error) {
    const fix = 'install Chrome, Chromium or Edge, or point `PASSK_BROWSER` at one that starts';
    reportError(context.report, 'browser', error, fix);
    return variants.filter(({ needs }) => !needs.has('browser'));
  }
}

export async function checkJudges(variants: Variant[], context: DoctorContext): Promise<Variant[]> {
  const blocked = new Set<Variant>();
  const judged = variants.filter(({ judge }) => judge);
  for (const group of groupBy(judged, ({ judge }) => canonical(judge?.fields ?? null)).values())
    if (!(await checkJudge(group[0] as Variant, context))) for (const variant of group) blocked.add(variant);
  return variants.filter((variant) => !blocked.has(variant));
}

/** A judge that answers is not enough: one that passes everything would make every rubric green. */
async function checkJudge(variant: Variant, { resources, stop, report }: DoctorContext): Promise<boolean> {
  try {
    const model = resources.model(variant, variant.judge?.fields, 'the judge');
    const judge = new Judge(model, () => {});
    const wrong: string[] = [];
    for (const { graded, pass } of ANSWERS) {
      const verdict = await judge.grade({ type: 'RUBRIC', rubric: RUBRIC, material: { graded } }, stop);
      if (verdict.pass !== pass) wrong.push(pass ? 'failed a right answer' : 'passed a wrong answer');
    }
    const name = code(model.config.model);
    if (wrong.length === 0) report('judge', 'ok', `${name} told a right answer from a wrong one`);
    else report('judge', 'problem', `${name} ${listOf(wrong, 'and')}`, { fix: 'choose a stronger model' });
    return wrong.length === 0;
  } catch (error) {
    reportError(report, 'judge', error, 'check `provider`, `model`, `baseUrl` and the key under `judge`');
    return false;
  }
}

export async function checkDatabases(
  { config }: Suite,
  variants: Variant[],
  { resources, stop, report }: DoctorContext,
): Promise<Variant[]> {
  const uses = variants.flatMap((variant) =>
    variant.steps.flatMap(({ declaration, fields }) => {
      const query = declaration.query && findQuery(config.fields, declaration.query(fields));
      return query ? [{ variant, query }] : [];
    }),
  );
  const blocked = new Set<Variant>();
  for (const [name, group] of groupBy(uses, ({ query }) => query.database)) {
    const { variant, query } = group[0] as (typeof uses)[number];
    const limits = { timeoutMs: variant.settings.stepTimeoutMs, signal: stop };
    try {
      await resources.databases.read({ ...query, sql: 'select 1' }, {}, limits);
      report('database', 'ok', `${code(name)} answered`);
    } catch (error) {
      reportError(report, 'database', error, 'check its `url` under `databases`, and that it is up');
      for (const use of group) blocked.add(use.variant);
    }
  }
  return variants.filter((variant) => !blocked.has(variant));
}
