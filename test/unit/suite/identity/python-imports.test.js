import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { pythonImports } from '../../../../src/suite/identity/python-imports.ts';

const root = mkdtempSync(path.join(tmpdir(), 'passk-imports-'));
mkdirSync(path.join(root, 'p'));
for (const file of ['a.py', 'é.py', 'p/__init__.py', 'p/c.py']) writeFileSync(path.join(root, file), '');
afterAll(() => rmSync(root, { recursive: true }));

test.each([
  ['import os, a as x, é', ['a.py', 'é.py']],
  ['import os, \\\n  a', ['a.py']],
  ['import os; import a', ['a.py']],
  ['def f():\n    import p.c', ['p/__init__.py', 'p/c.py']],
  ['from p import (\n  x,  # the first (of two)\n  c,\n)', ['p/__init__.py', 'p/c.py']],
  ['from . import a', ['a.py']],
  ['from .p.c import *', ['p/__init__.py', 'p/c.py']],
  ['importlib.import_module("a")', ['a.py']],
  ['from os import a', []],
])('%j', (code, expected) => {
  const found = new Set(pythonImports(path.join(root, 'h.py'), code, [root]));
  expect([...found]).toEqual(expected.map((file) => path.join(root, file)));
});
