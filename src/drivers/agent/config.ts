import {
  anyText,
  anyValue,
  choice,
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

const later = { deferred: true };

const PageConfig = fields(
  {
    url: text('The chat page, which may be relative to baseUrl.', later),
    input: text('A selector for the field that takes the message.', later),
    send: optional(text('A key to press there, or a selector to click. Default: Enter.', later)),
    reply: text("A selector for the agent's messages.", later),
    busy: optional(text('A selector for what is shown until the reply is complete.', later)),
  },
  { description: 'A chat page, which passk types into.' },
);
export type PageConfig = Static<typeof PageConfig>;

export const AgentConfig = fields(
  {
    command: optional(Command),
    module: optional(text('A JS or TS file whose default export answers a turn.')),
    model: optional(ModelAgentConfig),
    url: optional(text('Where each turn is POSTed.', { holds: 'url' })),
    page: optional(PageConfig),
    protocol: optional(
      choice(['passk', 'openai-chat'], "What a `url` agent speaks. Default: passk's own protocol."),
    ),
    body: optional(
      anyValue('What is POSTed to a `url` agent, with templates such as `{{turn.message}}`.', later),
    ),
    reply: optional(
      text(
        "The path of the answer in a `url` agent's JSON, or in each event of its stream. `$` is the whole.",
      ),
    ),
    remember: optional(
      mapOf(
        text('A path in the response.'),
        'Values of a response that the next `body` has as `{{turn.NAME}}`.',
      ),
    ),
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
  {
    description: 'How to reach the agent under test.',
    exactlyOneOf: ['command', 'module', 'url', 'page', 'model'],
  },
);
export type AgentConfig = Static<typeof AgentConfig>;
