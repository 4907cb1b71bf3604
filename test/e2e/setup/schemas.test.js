import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Ajv } from 'ajv';
import { globbySync } from 'globby';
import { expect, test } from 'vitest';
import { parse, parseAllDocuments } from 'yaml';
import { STEPS } from '../../../src/steps/table.ts';
import { DIST, Project } from '../../support/project.js';

const ROOT = path.resolve(import.meta.dirname, '../../..');
const schemaOf = (kind) => JSON.parse(readFileSync(path.join(DIST, `schemas/${kind}.schema.json`), 'utf8'));
const ajv = new Ajv({ strictTypes: false, inlineRefs: false, code: { optimize: false } });
ajv.addVocabulary(['enumDescriptions', 'patternErrorMessage']);
const validators = Object.fromEntries(
  ['case', 'steps', 'config'].map((kind) => [kind, ajv.compile(schemaOf(kind))]),
);
/** As an editor reads it: by YAML's own rules. */
const documentsOf = (text) =>
  parseAllDocuments(text, { logLevel: 'error' }).map((document) => document.toJS());
const accepts = (kind, text) => documentsOf(text).every((value) => validators[kind](value));

test.each([
  ['case', '**/*.case.{yaml,json}'],
  ['steps', '**/*.steps.yaml'],
  ['config', '**/passk.yaml'],
])('every %s file of the repository fits its schema', (kind, pattern) => {
  const files = globbySync(pattern, {
    cwd: ROOT,
    absolute: true,
    gitignore: true,
    followSymbolicLinks: false,
  });
  expect(files).not.toEqual([]);
  expect(files.filter((file) => !accepts(kind, readFileSync(file, 'utf8')))).toEqual([]);
});

test('every example of the manual fits a schema', () => {
  const examples = globbySync(['README.md', 'docs/**/*.md'], { cwd: ROOT, absolute: true })
    .flatMap((page) =>
      [...readFileSync(page, 'utf8').matchAll(/^```yaml\n(.*?)^```/gms)].map(([, text]) => text),
    )
    .filter((text) => !/\buses: /.test(text));
  const fits = (value) =>
    [validators.case, validators.steps, validators.config].some((validate) => validate(value)) ||
    validators.case({ name: 'A fragment', steps: [{ action: 'RESET_SESSION' }], ...value });
  expect(examples.length).toBeGreaterThan(20);
  expect(examples.flatMap(documentsOf).filter((value) => !fits(value))).toEqual([]);
});

test('each step is offered with its summary, and each of its fields with a description', () => {
  const { properties, allOf } = schemaOf('case').definitions.step.else.else;
  const [offered] = properties.action.anyOf;
  for (const [i, { name, summary }] of STEPS.entries()) {
    expect(offered.enumDescriptions[offered.enum.indexOf(name)]).toBe(summary);
    expect(Object.entries(allOf[i].then.properties).filter(([, field]) => !field.description)).toEqual([]);
  }
});

const step = (text) => `name: a\nsteps:\n  - ${text}`;
const ASKED = '{ action: SEND_USER_MESSAGE, message: Hi }';
const CHECKED = `${ASKED}\n  - { action: EXPECT_TOOL_CALL, tool: t }`;
const RIGHT = {
  'an alias in lower case': step('{ action: double_click, target: "#a" }'),
  'an enum in lower case': step(`${ASKED}\n  - { action: EXPECT_TOOL_CALL, tool: t, match: partial }`),
  'a number for text': step('{ action: ENTER_VALUE, target: "#a", value: 4471 }'),
  'a template for a number': step('{ action: SETTLE, durationMs: "{{pause}}" }'),
  'a bare template': step('action: ENTER_VALUE\n    target: "#a"\n    value: {{text}}'),
  'a bare template for a number': step('action: SETTLE\n    durationMs: {{pause}}'),
  'a lone item for a list': `tags: billing\n${step(CHECKED)}\nfaults: { tool: t, modes: timeout, onCall: 1, expectRecovery: { maxToolCalls: 2 } }`,
  'blank variables': `variables:\n${step(CHECKED)}`,
  'an include': step('include: shared.yaml'),
  'a runbook step with nulls': step(
    '{ ordinal: 1, action: { type: click, selector: { tagName: a } }, captures: null, loop: null }',
  ),
  'a loop with its steps beside it': step(
    '{ loop: { forEach: [1] }, steps: [{ action: { type: key, keys: Enter } }] }',
  ),
  'a runbook': `title: a\ncontext: Some words.\nsettings: { stopOnError: false }\nvariables: { n: { source: fixed, value: 1 } }\nsteps: [{ action: { type: wait, value: 5 } }]`,
};
const WRONG = {
  'a misspelt action': step('{ action: EXPECT_TOOLCALL, tool: t }'),
  'a misspelt field': step('{ action: CLICK, taget: "#a" }'),
  'a misspelt field under an alias': step('{ action: input_text, target: "#a", value: a, vaule: b }'),
  'a missing field': step('{ action: MOCK_TOOL_RESPONSE }'),
  'no action': step('{ target: "#a" }'),
  'words for a number': step('{ action: SETTLE, durationMs: soon }'),
  'two fields that exclude each other': step(
    '{ action: MOCK_TOOL_RESPONSE, tool: t, response: 1, error: no }',
  ),
  'no matchers': step(`${ASKED}\n  - { action: ASSERT_OUTPUT, matchers: [] }`),
  'a misspelt matcher': step(`${ASKED}\n  - { action: ASSERT_OUTPUT, matchers: [{ contain: a }] }`),
  'a misspelt key of the case': `repeatcount: 2\n${step(CHECKED)}`,
  'no name': `steps: [{ action: RESET_SESSION }]`,
  'a rate over 1': `minPassRate: 80\n${step(CHECKED)}`,
  'an unknown fault mode': `${step(CHECKED)}\nfaults: [{ tool: t, modes: [HTTP_501], expectRecovery: { maxToolCalls: 2 } }]`,
  'an empty recovery': `${step(CHECKED)}\nfaults: { tool: t, modes: [TIMEOUT], expectRecovery: {} }`,
  'an include with more keys': step('{ include: shared.yaml, always: true }'),
  'an unknown runbook action': step('{ action: { type: clik, selector: a } }'),
  'a runbook action that lacks its field': step('{ action: { type: navigate } }'),
  'a mistake inside a loop': step('{ action: LOOP, forEach: [1], steps: [{ action: CLIK }] }'),
  'a misspelt runbook setting':
    'title: a\nsettings: { stopOnErrors: false }\nsteps: [{ action: RESET_SESSION }]',
};

test('the schema and the loader agree on what is right, and on typical mistakes', async () => {
  const entries = Object.entries({ ...RIGHT, ...WRONG });
  const project = new Project({
    'passk.yaml': { agent: { command: 'agent' } },
    'shared.yaml': [{ action: 'RESET_SESSION' }],
    ...Object.fromEntries(
      entries.map(([name, text]) => [`${name}.case.yaml`, text.replace(/^(name|title): a$/m, `$1: ${name}`)]),
    ),
  });
  const { stderr } = await project.cli(['validate']);
  const refused = (by) => entries.filter(by).map(([name]) => name);
  expect(refused(([name]) => new RegExp(`^${name}.case.yaml:`, 'm').test(stderr))).toEqual(
    Object.keys(WRONG),
  );
  expect(refused(([, text]) => !accepts('case', text))).toEqual(Object.keys(WRONG));
});

test.each([
  'agent: { command: a, url: "http://127.0.0.1:1" }',
  'agent: { reuse: true }',
  'judge: { provider: openia, model: m }',
  'servers: [{ command: a }]',
  'repeatCount: 0',
  'timeout: 5',
])('the config schema refuses %s', (text) => {
  expect(validators.config(parse(text))).toBe(false);
});
