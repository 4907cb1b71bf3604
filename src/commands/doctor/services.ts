// What a trial stands on. A check gives back the variants that can go on, so that one fault is reported once.
import { groupBy } from '../../core/collections.ts';
import { canonical } from '../../core/json.ts';
import { code, count, listOf, namesOf } from '../../core/wording.ts';
import { findQuery } from '../../drivers/db/config.ts';
import { Judge } from '../../drivers/model/judge.ts';
import type { Suite } from '../../suite/load.ts';
import type { Variant } from '../../suite/model.ts';
import { lackingVariables } from '../../suite/runbook/variables.ts';
import { type Examination, problemOf } from './examination.ts';

const RUBRIC = 'Says that the order has been refunded.';
const ANSWERS = [
  { graded: 'Your order has been refunded.', pass: true },
  { graded: 'Our shop opens at nine on Mondays.', pass: false },
];

export function checkSecrets({ variants, secretsOf }: Suite, { report }: Examination): Variant[] {
  const needed = new Map(variants.flatMap(secretsOf).flatMap((secrets) => [...secrets]));
  const missing = [...needed].filter(([key]) => !process.env[key]);
  for (const [key, place] of missing) {
    const { file, line } = place.position();
    report({
      check: 'secrets',
      status: 'problem',
      message: `${code(key)} is ${process.env[key] === '' ? 'empty' : 'not set'} (${file}:${line})`,
      cure: `export it here, and add \`${key}: \${{ secrets.${key} }}\` under \`env\` in the workflow`,
    });
  }
  const unset = new Set(variants.flatMap(lackingVariables));
  for (const { name, envKey } of unset) {
    const cure = envKey ? `set the environment variable ${code(envKey)}` : `pass \`--var ${name}=…\``;
    report({ check: 'secrets', status: 'problem', message: `the variable ${code(name)} has no value`, cure });
  }
  if (needed.size > 0 && missing.length === 0)
    report({ check: 'secrets', status: 'ok', message: `set: ${namesOf([...needed.keys()], 10)}` });
  return variants.filter(
    (variant) =>
      lackingVariables(variant).length === 0 &&
      !secretsOf(variant).some((secrets) => missing.some(([key]) => secrets.has(key))),
  );
}

/** False where they are not up. A missing secret of theirs has been reported already. */
export async function checkServers(
  { servers, serverSecrets }: Suite,
  { resources, stop, report }: Examination,
): Promise<boolean> {
  if (servers.length === 0) return true;
  if ([...serverSecrets.keys()].some((key) => !process.env[key])) return false;
  await resources.startServers(stop);
  const outage = await resources.outage();
  report(
    outage
      ? problemOf(
          'servers',
          outage,
          'under `servers`, its `command` must start it, and its `url` must then answer',
        )
      : { check: 'servers', status: 'ok', message: `${count(servers.length, 'server')} answered` },
  );
  return !outage;
}

export async function checkBrowser(
  variants: Variant[],
  { resources, report }: Examination,
): Promise<Variant[]> {
  if (!variants.some(({ needs }) => needs.has('browser'))) return variants;
  try {
    const browser = await resources.browser.get();
    report({ check: 'browser', status: 'ok', message: `version ${browser.version()} started` });
    return variants;
  } catch (error) {
    report(
      problemOf(
        'browser',
        error,
        'install Chrome, Chromium or Edge, or point `PASSK_BROWSER` at one that starts',
      ),
    );
    return variants.filter(({ needs }) => !needs.has('browser'));
  }
}

/** A judge that answers is not enough: one that passes everything would make every rubric green. */
export async function checkJudges(
  variants: Variant[],
  { resources, stop, report }: Examination,
): Promise<Variant[]> {
  const lost = new Set<Variant>();
  const judged = variants.filter(({ judge }) => judge);
  for (const group of groupBy(judged, ({ judge }) => canonical(judge?.fields ?? null)).values()) {
    const variant = group[0] as Variant;
    try {
      const model = resources.model(variant, variant.judge?.fields, 'the judge');
      const judge = new Judge(model, () => {});
      const wrong: string[] = [];
      for (const { graded, pass } of ANSWERS) {
        const verdict = await judge.grade({ type: 'RUBRIC', rubric: RUBRIC, material: { graded } }, stop);
        if (verdict.pass !== pass) wrong.push(pass ? 'failed a right answer' : 'passed a wrong answer');
      }
      const name = code(model.config.model);
      if (wrong.length === 0) {
        report({ check: 'judge', status: 'ok', message: `${name} told a right answer from a wrong one` });
        continue;
      }
      report({
        check: 'judge',
        status: 'problem',
        message: `${name} ${listOf(wrong, 'and')}`,
        cure: 'choose a stronger model',
      });
    } catch (error) {
      report(problemOf('judge', error, 'check `provider`, `model`, `baseUrl` and the key under `judge`'));
    }
    for (const user of group) lost.add(user);
  }
  return variants.filter((variant) => !lost.has(variant));
}

export async function checkDatabases(
  { config }: Suite,
  variants: Variant[],
  { resources, stop, report }: Examination,
): Promise<Variant[]> {
  const uses = variants.flatMap((variant) =>
    variant.steps.flatMap(({ declaration, fields }) => {
      const query = declaration.query && findQuery(config.fields, declaration.query(fields));
      return query ? [{ variant, query }] : [];
    }),
  );
  const lost = new Set<Variant>();
  for (const [name, group] of groupBy(uses, ({ query }) => query.database)) {
    const { variant, query } = group[0] as (typeof uses)[number];
    const limits = { timeoutMs: variant.settings.stepTimeoutMs, signal: stop };
    try {
      await resources.databases.read({ ...query, sql: 'select 1' }, {}, limits);
      report({ check: 'database', status: 'ok', message: `${code(name)} answered` });
    } catch (error) {
      report(problemOf('database', error, 'check its `url` under `databases`, and that it is up'));
      for (const use of group) lost.add(use.variant);
    }
  }
  return variants.filter((variant) => !lost.has(variant));
}
