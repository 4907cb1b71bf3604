import {
  anyText,
  either,
  fields,
  flag,
  integer,
  list,
  mapOf,
  optional,
  type Static,
  text,
} from '../../core/schema/fields.ts';
import { modelFields } from '../model/config.ts';
import { ModelApis } from '../model/proxy/config.ts';

export const Command = either(
  text('A line for the shell.'),
  list(anyText('The program, then each argument.'), 'A program and its arguments, run with no shell.'),
  'A line for the shell, or a list of a program and its arguments.',
);

export const Environment = mapOf(anyText('Its value.'), 'Environment variables to add.');

const ModelAgentConfig = fields(
  {
    ...modelFields,
    system: optional(anyText('The system prompt, or the path of a file that holds it.')),
    maxSteps: optional(integer('The most model calls in one turn. Default: 20.', 1)),
  },
  { description: 'A model that passk runs the tool loop for.' },
);
export type ModelAgentConfig = Static<typeof ModelAgentConfig>;

export const AgentConfig = fields(
  {
    command: optional(Command),
    module: optional(text('A JS or TS file whose default export answers a turn.')),
    model: optional(ModelAgentConfig),
    url: optional(text('Where each turn is POSTed.', { holds: 'url' })),
    intercept: optional(
      flag('Wraps every tool that a supported framework creates, with no edit to the agent. Default: false.'),
    ),
    modelApi: optional(ModelApis),
    reuse: optional(flag('One process serves trial after trial, never two at once. Default: false.')),
    startAhead: optional(
      flag("Without `reuse`, the next trial's process starts while this one runs. Default: true."),
    ),
    env: optional(Environment),
    headers: optional(mapOf(anyText('Its value.'), 'Headers sent to a `url` agent.')),
  },
  { description: 'How to reach the agent under test.', exactlyOneOf: ['command', 'module', 'url', 'model'] },
);
export type AgentConfig = Static<typeof AgentConfig>;
