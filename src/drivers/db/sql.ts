import type { Engine } from './address.ts';

/** SQL, cut at its parameters: there is one more piece than there are names. */
export interface Statement {
  pieces: string[];
  names: string[];
  /** Why it may not run. The database also enforces that it only reads. */
  mistake: string | undefined;
}

const QUOTED = /'[^']*'|"[^"]*"/.source;
const LITERALS: Record<Engine, string> = {
  postgres: `${/[eE]'(?:[^'\\]|\\.|'')*'|\$(?<tag>(?:[A-Za-z_]\w*)?)\$.*?\$\k<tag>\$/.source}|${QUOTED}`,
  mysql: /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|`[^`]*`/.source,
  sqlite: `${/`[^`]*`|\[[^\]]*\]/.source}|${QUOTED}`,
};
const LINE_COMMENTS: Record<Engine, string> = {
  postgres: /--[^\r\n]*/.source,
  mysql: /(?:#|--(?=\s|$))[^\n]*/.source,
  sqlite: /--[^\n]*/.source,
};
const FOREIGN_PARAMETERS: Record<Engine, RegExp> = { postgres: /^\$/, mysql: /^\?/, sqlite: /^[?$@]/ };
const WORD = String.raw`[\p{L}\p{N}_][\p{L}\p{N}_$]*`;
// After a digit or a bracket, a colon is a slice's.
const PARAMETER = String.raw`(?<![\w\])]):[\p{L}_][\p{L}\p{N}_]*`;
const READS = /^(select|with|values|table|\()$/i;

export function parseStatement(sql: string, engine: Engine): Statement {
  const pieces = [''];
  const names: string[] = [];
  const words: string[] = [];
  for (const { text, isBlank } of tokensOf(sql, engine)) {
    if (!isBlank) words.push(text);
    if (/^:[^:]/.test(text)) {
      names.push(text.slice(1));
      pieces.push('');
    } else if (text !== ';') pieces[pieces.length - 1] += text;
  }
  return { pieces, names, mistake: diagnose(words, engine) };
}

function diagnose(words: string[], engine: Engine): string | undefined {
  if (words.some((word, i) => word === ';' && (words[i + 1] ?? ';') !== ';'))
    return 'it holds more than one statement';
  if (!READS.test(words[0] ?? '')) return 'it must start with SELECT or WITH, since a query only reads';
  // MySQL writes a file with INTO even in a read-only transaction.
  if (words.some((word) => /^into$/i.test(word))) return 'it holds INTO, and a query only reads';
  if (words.some((word) => word.startsWith('/*'))) return 'it holds a comment that MySQL would run';
  if (words.some((word) => word === "'" || word === '"')) return 'a quote in it is never closed';
  if (words.some((word) => word.length === 1 && FOREIGN_PARAMETERS[engine].test(word)))
    return 'its parameters must be written as :name';
  return undefined;
}

function* tokensOf(sql: string, engine: Engine): Generator<{ text: string; isBlank: boolean }> {
  const blank = String.raw`(?<blank>\s+|${LINE_COMMENTS[engine]}|/\*)`;
  const token = new RegExp([blank, LITERALS[engine], '::', PARAMETER, WORD, '.'].join('|'), 'suy');
  for (let match = token.exec(sql); match; match = token.exec(sql)) {
    if (match[0] === '/*') token.lastIndex = commentEnd(sql, token.lastIndex, engine === 'postgres');
    const text = sql.slice(match.index, token.lastIndex);
    const runs = engine === 'mysql' && /^\/\*M?!/.test(text);
    yield { text, isBlank: match.groups?.blank !== undefined && !runs };
  }
}

function commentEnd(sql: string, from: number, nests: boolean): number {
  let depth = 1;
  for (const { 0: mark, index } of sql.slice(from).matchAll(nests ? /\/\*|\*\//g : /\*\//g)) {
    depth += mark === '/*' ? 1 : -1;
    if (depth === 0) return from + index + 2;
  }
  return sql.length;
}
