import { Analysis } from '../../src/results/analyse.ts';
import { FORMAT_VERSION } from '../../src/results/plan.ts';
import { storeEvents } from '../../src/transcript/record.ts';

/** The events of a transcript. */
export const said = (role, content, atMs = 0) => ({ type: 'message', role, content, atMs, session: 0 });
export const called = (tool, args, atMs, fields) => ({
  type: 'call',
  tool,
  args,
  atMs,
  reply: { kind: 'value', value: { ok: true } },
  ...fields,
});

const OUTCOMES = { P: 'passed', F: 'failed', E: 'errored', N: 'not-exercised' };

/**
 * A plan and its records, from variants whose `trials` spell out the outcomes:
 * P passed, F failed, E errored, N not exercised, and . for a trial with no record.
 * `stopped` is why the run ended early. The other fields go into the plan.
 */
export function recordedRun(variants, { stopped, ...planFields } = {}) {
  const planned = variants.map(({ trials, failure, record, ...fields }, i) => ({
    name: `case ${i}`,
    case: fields.name ?? `case ${i}`,
    file: 'all.case.yaml',
    line: 1,
    fault: null,
    planned: trials.length,
    k: Math.min(3, trials.length),
    minPassRate: 1,
    quarantine: null,
    definition: 'same',
    ...fields,
  }));
  const records = variants.flatMap(({ trials, failure, record }, i) =>
    [...trials].flatMap((letter, trial) => {
      const kind = { F: 'check', E: 'error' }[letter];
      const made = {
        variant: planned[i].name,
        trial,
        outcome: OUTCOMES[letter],
        attempts: 1,
        startedAt: '2026-01-01T00:00:00.000Z',
        durationMs: 1500,
        failures: kind
          ? [
              {
                kind,
                message: `a ${kind} went wrong`,
                file: 'all.case.yaml',
                line: 7,
                ...(letter === 'F' && failure),
              },
            ]
          : [],
        ...storeEvents([]),
        worldDiff: [],
        ...(planned[i].fault && 'PF'.includes(letter) && { recovered: letter === 'P' }),
        ...(letter === 'F' && record),
      };
      return made.outcome ? [made] : [];
    }),
  );
  const plan = {
    version: FORMAT_VERSION,
    createdAt: '2026-01-01T00:00:00.000Z',
    gate: 'threshold',
    k: 3,
    variants: planned,
    rerunFlags: [],
    notes: [],
    ...planFields,
  };
  const ending = { finished: !stopped, ...(stopped && { stopped }), notes: [], lateCalls: [] };
  return { plan, records, ending };
}

/** A history of the variants `case 0`, `case 1` and so on, from their outcomes or from the fields of their entries. */
export function historyOf(variants) {
  const ranAt = '2026-01-01T00:00:00.000Z';
  const usual = { ranAt, definition: 'same', fault: null, minPassRate: 1, quarantine: null };
  return {
    version: 1,
    createdAt: ranAt,
    branch: 'main',
    variants: variants.map((given, i) => ({
      name: `case ${i}`,
      ...usual,
      ...(typeof given === 'string' ? { outcomes: given } : given),
    })),
  };
}

function analysisOf({ plan, records }) {
  const analysis = new Analysis(plan);
  for (const record of records) analysis.add(record);
  return analysis;
}

/** `baseline` is a recorded run too. */
export function analyse(run, baseline) {
  return analysisOf(run).results(
    run.ending,
    baseline && { base: analysisOf(baseline).asBase('baseline'), notes: [] },
  );
}

/** The files of a results folder. */
export function storedFiles(folder, { plan, records, ending }) {
  return {
    [`${folder}/plan.json`]: plan,
    [`${folder}/end.json`]: ending,
    [`${folder}/trials.jsonl`]: records.map((record) => `${JSON.stringify(record)}\n`).join(''),
  };
}

export function resultsOf(variants, planFields) {
  return analyse(recordedRun(variants, planFields));
}
