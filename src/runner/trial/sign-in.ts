import { StepFailure, Unavailable } from '../../core/errors.ts';
import { displayPath } from '../../core/files.ts';
import { canonical } from '../../core/json.ts';
import { fields } from '../../core/schema/fields.ts';
import { code } from '../../core/wording.ts';
import type { StorageState } from '../../drivers/browser/storage.ts';
import type { TrialContext } from '../../steps/context.ts';
import { defineStep } from '../../steps/define.ts';
import { limitsOf } from '../../steps/web/fields.ts';
import { actId } from '../../suite/identity/identity.ts';
import { needsOf, type SignIn, type Step, type Variant } from '../../suite/model.ts';
import type { TrialRecord } from '../../transcript/record.ts';
import type { Job } from '../pool.ts';
import type { RunContext } from './attempt.ts';

type RunTrial = (job: Job, context: RunContext) => Promise<TrialRecord | undefined>;

/**
 * What `browser.session` leaves. Trials share it where its steps would do the same, at the same address.
 * A refusal is kept too, since trying a wrong password in every trial could lock the account.
 */
export async function signIn(
  { variant, extra }: Job,
  { settings }: TrialContext,
  context: RunContext,
  runTrial: RunTrial,
): Promise<StorageState | undefined> {
  const { signIn: written } = variant;
  if (!written) return undefined;
  const { sessions } = context.resources;
  const steps = written.steps.map((step) => actId(step, variant));
  const key = canonical([written.file, steps, settings.baseUrl, settings.browser]);
  const known = sessions.get(key);
  if (known) return known;
  const { resources, stop, out } = context;
  const trace = extra?.side || context.trace === 'off' ? 'off' : 'retain-on-failure';
  const run = (own: Variant): ReturnType<RunTrial> =>
    runTrial(
      { variant: own, trial: 0 },
      { resources, stop, out, trace, traceLabel: 'sign in', locators: new Map() },
    );
  const session = stateAfter(written, variant, run).catch((error) => {
    if (!(error instanceof StepFailure)) sessions.delete(key);
    throw error;
  });
  sessions.set(key, session);
  return session;
}

/** Runs the steps as a trial of their own, which is not scored. */
async function stateAfter(
  { file, place, steps }: SignIn,
  variant: Variant,
  run: (variant: Variant) => ReturnType<RunTrial>,
): Promise<StorageState> {
  let state: StorageState | undefined;
  const declaration = defineStep({
    name: 'SESSION',
    summary: '',
    phase: 'act',
    fields: fields({}),
    async act(_, trial) {
      state = await trial.browser.currentStorage(limitsOf({}, trial));
    },
  });
  const last: Step = { declaration, fields: {}, place, always: false, templated: false };
  const record = await run({
    ...variant,
    steps: [...steps, last],
    needs: new Set(steps.flatMap(needsOf)),
    // The trial that waits for it does the retrying.
    settings: { ...variant.settings, errorRetries: 0 },
    signIn: undefined,
    agent: undefined,
    fault: undefined,
    tools: [],
  });
  if (state && record?.outcome === 'passed') return state;
  const [failure] = record?.failures ?? [];
  const where = failure ? `${failure.file}:${failure.line}` : displayPath(file);
  const message = `signing in failed at ${code(where)}: ${failure?.message ?? 'the run was stopped'}`;
  const evidence =
    [failure?.evidence, record?.trace && `Its trace is ${record.trace}`].filter(Boolean).join('\n') ||
    undefined;
  throw record?.outcome === 'failed'
    ? new StepFailure(message, { like: 'session', evidence })
    : new Unavailable(message, { evidence });
}
