import {
  anyMapping,
  anyValue,
  choice,
  either,
  fields,
  flag,
  integer,
  list,
  mapOf,
  milliseconds,
  number,
  optional,
  type Static,
  text,
} from '../core/schema/fields.ts';
import { AgentConfig, Command, Environment } from '../drivers/agent/config.ts';
import { BrowserConfig, CaseBrowserConfig } from '../drivers/browser/config.ts';
import { DatabaseConfig, QueryConfig } from '../drivers/db/config.ts';
import { ToolList } from '../drivers/gateway/declared.ts';
import { FAULT_MODES } from '../drivers/gateway/faults.ts';
import { ModelConfig } from '../drivers/model/config.ts';
import { TelemetryConfig } from '../drivers/telemetry/live/config.ts';
import { Budget, Prices } from '../results/cost.ts';
import { MAX_TRIALS } from '../results/plan.ts';
import { Recovery } from '../steps/recovery.ts';

export const DEFAULTS = {
  k: 3,
  minPassRate: 1,
  timeoutMs: 120_000,
  stepTimeoutMs: 10_000,
  startTimeoutMs: 30_000,
  errorRetries: 2,
  toolCallLimit: 1000,
};

/** Keys that the config sets for all cases, and a case for itself. */
const sharedFields = {
  agent: optional(
    either(text('A name from `agents`.'), AgentConfig, 'The agent under test, or its name in `agents`.'),
  ),
  judge: optional(ModelConfig),
  tools: optional(
    either(
      text('A JSON or YAML file.'),
      ToolList,
      "The agent's tools, for MCP and `model` agents, and to check names and arguments.",
    ),
  ),
  baseUrl: optional(text('Where relative URLs start.', { holds: 'url' })),
  variables: optional(anyMapping('Values for `{{name}}` templates.')),
  repeatCount: optional(
    integer(
      'Trials of each variant. Default: 1 for a case that messages no agent. Else 5, or 3 and more as needed under the regression gate.',
      1,
      MAX_TRIALS,
    ),
  ),
  k: optional(integer('The k of pass^k, capped at repeatCount. Default: 3.', 1)),
  minPassRate: optional(
    number('The share of trials that must pass, from 0 to 1. Default: 1.', { minimum: 0, maximum: 1 }),
  ),
  historyKey: optional(text("Any text. Changing it starts the base branch's history afresh.")),
  timeoutMs: optional(milliseconds('The longest that a trial may take. Default: 120000.')),
  stepTimeoutMs: optional(
    milliseconds('The longest that a browser, API or database step may take. Default: 10000.'),
  ),
  startTimeoutMs: optional(
    milliseconds('The longest that an agent, a server or the browser may take to start. Default: 30000.'),
  ),
  errorRetries: optional(integer('How often an errored trial is tried again. Default: 2.', 0, 10)),
  toolCallLimit: optional(integer('A trial fails at once past this many tool calls. Default: 1000.', 1)),
  $schema: optional(text('The JSON Schema that an editor checks this file with.')),
};

export const ServerFields = fields(
  {
    command: Command,
    url: text('The server is up once this answers with a status under 500.', { holds: 'url' }),
    env: optional(Environment),
    intercept: AgentConfig.properties.intercept,
    modelApi: AgentConfig.properties.modelApi,
    reuseExisting: optional(flag('Uses a server that already answers there. Default: that is an error.')),
  },
  { description: 'A process that the cases need.' },
);
export type ServerFields = Static<typeof ServerFields>;

export const ConfigFields = fields(
  {
    cases: optional(list(text('A glob.'), 'Which files are cases. Default: `**/*.case.{yaml,yml,json}`.')),
    agents: optional(mapOf(AgentConfig, 'Agents by name. A case picks one with `agent`.')),
    servers: optional(list(ServerFields, 'Started first, and stopped last.', { minItems: 0 })),
    browser: optional(BrowserConfig),
    databases: optional(mapOf(DatabaseConfig, 'Databases by name.')),
    queries: optional(mapOf(QueryConfig, 'The queries that DB_QUERY may run, by name.')),
    telemetry: optional(TelemetryConfig),
    prices: optional(Prices),
    budget: optional(Budget),
    ...sharedFields,
  },
  { description: 'passk.yaml' },
);
export type ConfigFields = Static<typeof ConfigFields>;

export const FaultFields = fields(
  {
    tool: optional(text('The tool that fails.', { holds: 'tool' })),
    model: optional(flag("In place of `tool`: the agent's model fails. It needs `modelApi`.")),
    modes: list(choice(FAULT_MODES, 'How it fails.'), 'Each mode is a variant of the case.'),
    onCall: optional(
      list(integer('A call, counted from 1.', 1), 'Which calls of the tool fail. Default: all.'),
    ),
    delayMs: optional(milliseconds('How much longer a SLOW call takes. Default: 2000.')),
    expectRecovery: Recovery,
  },
  {
    description: 'Faults of one tool or of the model, and what counts as recovering from them.',
    exactlyOneOf: ['tool', 'model'],
  },
);
export type FaultFields = Static<typeof FaultFields>;

export const CaseFields = fields(
  {
    name: text('Unique in a run.'),
    description: optional(text('For readers.')),
    tags: optional(list(text('A tag.'), 'For `--tag` and `--exclude-tag`.', { minItems: 0 })),
    quarantine: optional(
      fields(
        {
          reason: text('Why the case cannot be trusted.'),
          until: text('The last day, as YYYY-MM-DD in UTC.'),
        },
        { description: 'Keeps the case reported, but out of the gate.' },
      ),
    ),
    dataset: optional(
      either(
        text('A CSV, JSON, JSON Lines or YAML file.'),
        list(anyMapping('A row.'), 'The rows.'),
        'A variant a row, with columns as variables.',
      ),
    ),
    world: optional(
      either(text('A JSON or YAML file.'), anyMapping('The seed.'), "What each trial's World starts as."),
    ),
    browser: optional(CaseBrowserConfig),
    context: optional(anyMapping('Sent to the agent with each turn.')),
    faults: optional(list(anyValue('A block of faults.'), 'Faults to inject.')),
    steps: list(anyValue('A step.'), 'What a trial does, in order.'),
    ...sharedFields,
  },
  { description: 'A passk case.' },
);
export type CaseFields = Static<typeof CaseFields>;

export const IncludeFields = fields({
  include: text('A file that holds a list of steps, which are spliced in here.'),
});

/** A runbook's key that passk accepts and ignores. */
export const descriptive = optional(anyValue('For readers.', { deferred: true }));

/** Keys that every step may have beside its own. */
export const commonStepFields = {
  action: text('Which step this is.'),
  description: optional(text('For readers.', { deferred: true })),
  always: optional(flag('Runs even after a failed action, as a clean-up should.')),
};
