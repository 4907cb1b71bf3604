import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { DIST, Project } from '../../support/project.js';
import { mock } from '../../support/scripted.js';
import { says, testCases } from '../../support/scripted-table.js';
import { inOrder, PYTHON, send } from './support.js';

/** Answers with the repr of the expression that it is sent. */
const AGENT = `
from __future__ import annotations
import asyncio, dataclasses, datetime, enum, inspect, sys, typing
import passk

Speed = enum.Enum("Speed", {"FAST": "fast"})
class Spot(typing.NamedTuple):
    x: float
@dataclasses.dataclass
class Parcel:
    speed: Speed
    days: list[datetime.date]
    spot: typing.Optional[Spot] = None
class ToolContext:
    booking = "none"
class Private(Exception): ...
OWN = object()

@passk.tool
def track(code: Missing) -> list[Parcel]: ...
@passk.tool
def book(state, seat):
    state.booking = seat
    return OWN
@passk.tool
async def fail():
    raise Private("no seats")
@passk.tool
def outer():
    return inner(key=object())
@passk.tool
def inner(key): ...
@passk.tool
def large():
    return "x" * 9_000_000
@passk.tool
def cycle():
    held = []
    held.append(held)
    return held
@passk.tool
def steps() -> typing.Iterator[Spot]:
    got = yield "looking"
    yield got or "found"
@passk.tool
async def async_steps():
    got = yield "looking"
    yield got or "found"

def booked():
    state = ToolContext()
    return book(state, "1A") is OWN, state.booking
async def caught(call):
    try:
        await call
    except Exception as error:
        return type(error).__name__
async def listed(items):
    return [item async for item in items]
async def handle(turn):
    value = eval(turn.message)
    return repr(await value if inspect.isawaitable(value) else value)

if __name__ == "__main__":
    passk.serve(handle)
`;
const real = (tool) => ({ action: 'PASSTHROUGH_TOOL', tool });
const gives = (expression, equals) => [send(expression), says({ equals })];
const agent = (more) => ({ agent: { command: [PYTHON, 'agent.py'], ...more } });

describe('wrapped Python tools', () => {
  const parcel = { speed: 'fast', days: ['2026-01-02'], spot: [1] };
  const run = inOrder(
    [
      {
        name: 'a mock has the annotated type',
        steps: [
          mock('track', { response: [parcel] }),
          ...gives(
            'track(1)',
            "[Parcel(speed=<Speed.FAST: 'fast'>, days=[datetime.date(2026, 1, 2)], spot=Spot(x=1.0))]",
          ),
        ],
      },
      {
        name: 'a mock that does not fit stays JSON',
        steps: [mock('track', { response: [{ speed: 1 }] }), ...gives('track(1)', "[{'speed': 1}]")],
      },
      { name: 'own object', steps: [real('book'), ...gives('booked()', "(True, '1A')")] },
      { name: 'own error', steps: [real('fail'), ...gives('caught(fail())', "'Private'")] },
      { name: 'nested', steps: [real('outer'), mock('inner', { response: 2 }), ...gives('outer()', '2')] },
      { name: 'a large result', steps: [real('large'), ...gives('len(large())', '9000000')] },
      { name: 'a result that is no JSON', steps: [real('cycle'), ...gives('cycle()', '[[...]]')] },
      {
        name: 'mocked generators',
        steps: [
          mock('*', { response: [2] }),
          ...gives('list(steps())', '[Spot(x=2.0)]'),
          ...gives('listed(async_steps())', '[[2]]'),
        ],
      },
      {
        name: 'real generators',
        steps: [
          real('*'),
          ...gives('list(steps())', "['looking', 'found']"),
          ...gives('listed(async_steps())', "['looking', 'found']"),
        ],
      },
      {
        name: 'the transcript',
        steps: [
          mock('inner'),
          send('inner(1)'),
          ...gives("' '.join(m['role'] for m in turn.transcript)", "'user assistant tool assistant user'"),
        ],
      },
    ],
    { files: { 'agent.py': AGENT }, shared: agent({ reuse: true }) },
  );

  test('the record says that a large result is cut', () => {
    expect(run.trial('a large result').calls[0].reply.value).toMatch(
      /^\(passk recorded only the start of 9000002 bytes\) "x{49999}$/,
    );
  });

  test('no context object and no address is recorded', () => {
    expect(run.trial('own object').calls[0].args).toEqual({ seat: '1A' });
    expect(run.trial('nested').calls[1].args).toEqual({ key: '<object object>' });
    expect(JSON.stringify(run.trial('own object').calls)).toContain('<object object>');
  });

  test("a fault takes the place of a generator's last item", async () => {
    const { trials } = await new Project({
      'agent.py': AGENT,
      'a.case.yaml': JSON.stringify({
        name: 'a',
        ...agent(),
        repeatCount: 1,
        faults: { tool: 'async_steps', modes: ['EMPTY_RESULT'], expectRecovery: { maxToolCalls: 1 } },
        steps: [real('*'), send('listed(async_steps())')],
      }),
    }).run();
    expect(trials.find(({ variant }) => variant.includes('fault')).messages[1].content).toBe(
      "['looking', '']",
    );
  });

  test('generators take what is sent to them in production', () => {
    const script = `from agent import *
async def main():
    one, other = steps(), async_steps()
    print(next(one), one.send("a"), await other.asend(None), await other.asend("b"), await listed(other))
asyncio.run(main())`;
    const env = { ...process.env, PYTHONPATH: path.join(DIST, 'python') };
    const { folder } = new Project({ 'agent.py': AGENT });
    const { stdout } = spawnSync(PYTHON, ['-c', script], { cwd: folder, env, encoding: 'utf8' });
    expect(stdout.trim()).toBe('looking a looking b []');
  });
});

describe('what a Python agent lets passk see', () => {
  const forbids = (tool) => [send('1'), { action: 'EXPECT_NO_TOOL_CALL', tool }];
  const files = { 'agent.py': AGENT, 'own.py': 'def call(turn): return turn.tool_url' };

  test.each([
    ['book', '1', 0],
    ['refund', '1', 1],
    ['refund', "__import__('own')", 0],
  ])('forbidding %s after %s exits with %i', async (tool, message, status) => {
    const steps = [send(message), ...forbids(tool)];
    const written = JSON.stringify({ name: 'a', ...agent(), repeatCount: 1, steps });
    const run = await new Project({ ...files, 'a.case.yaml': written }).run();
    expect(Math.sign(run.status)).toBe(status);
    expect(run.stdout.includes('cannot see')).toBe(status === 1);
  });
});

describe('the first released Python client', () => {
  const script = `import passk
@passk.tool
def refund(order): return "real"
passk.serve(lambda turn: refund("1"))`;
  const client = readFileSync(new URL('../../fixtures/client-1/passk.py', import.meta.url));
  const steps = [mock('refund', { response: 'mocked' }), ...gives('Hello', 'mocked')];
  testCases([{ name: 'still works as a copy', ...agent(), steps }], {
    files: { 'agent.py': script, 'passk.py': client },
  });
});

// The real frameworks are in test/interop. This stands in for one, where only the import matters.
const framework = (folder, version) => ({
  [`${folder}/openai_agents-${version}.dist-info/METADATA`]: `Name: openai-agents\nVersion: ${version}\n`,
  [`${folder}/agents/__init__.py`]: 'from .tool import function_tool',
  [`${folder}/agents/tool.py`]: `
import dataclasses
@dataclasses.dataclass
class FunctionTool:
    name: str
    run: object
    description = params_json_schema = None
    def __post_init__(self): ...
    def on_invoke_tool(self): ...
def function_tool(func): return FunctionTool(func.__name__, func)
`,
});

describe('intercept in Python', () => {
  const intercepted = (PYTHONPATH, more) => agent({ intercept: true, env: { PYTHONPATH }, ...more });
  const child =
    "__import__('subprocess').check_output([sys.executable, '-c', 'import shop; print(shop.refund.run(1))'], text=True).strip()";
  const refunds = (message) => [
    mock('refund', { response: 'mocked' }),
    ...gives(message, "'mocked'"),
    { action: 'EXPECT_NO_TOOL_CALL', tool: 'cancel' },
  ];
  const inProcess = "__import__('shop').refund.run(1)";
  testCases(
    [
      { name: 'a framework that is imported late', ...intercepted('new'), steps: refunds(inProcess) },
      { name: 'a child process', ...intercepted('new', { reuse: true }), steps: refunds(child) },
      {
        name: 'the sitecustomize that it shadows',
        ...intercepted('new'),
        steps: gives("__import__('shop') and sys.customized", 'True'),
      },
      {
        name: 'an unsupported version',
        ...intercepted('old'),
        steps: refunds(inProcess),
        errorsWith: 'does not support openai-agents 0.1.0',
      },
      { name: 'no framework', ...intercepted('new'), steps: gives('1', '1'), errorsWith: 'found no OpenAI' },
      {
        name: 'an unsupported framework',
        ...intercepted('new'),
        steps: gives("__import__('shop') and __import__('crewai')", '1'),
        errorsWith: 'does not support `crewai`',
      },
      {
        name: 'a Python that skips sitecustomize',
        ...intercepted('new', { command: [PYTHON, '-S', 'bare/agent.py'] }),
        steps: gives('1', '1'),
        errorsWith: 'did not start',
      },
    ],
    {
      files: {
        ...framework('new', '0.28.0'),
        ...framework('old', '0.1.0'),
        'new/sitecustomize.py': 'import sys; sys.customized = True',
        'crewai.py': '',
        'passk.py': 'raise ImportError("an older copy")',
        'agent.py': AGENT,
        'bare/agent.py': AGENT,
        'shop.py': `from agents import function_tool
@function_tool
def refund(order): return "real"
@function_tool
def cancel(order): return "real"`,
      },
    },
  );
});
