import { redact } from './secrets/secrets.ts';
import { oneLine } from './wording.ts';

export interface Position {
  /** Relative to the working directory, with forward slashes. */
  file: string;
  line: number;
  column: number;
  /** The source line. */
  text: string;
}

export interface Diagnostic {
  message: string;
  fix?: string;
  position?: Position;
  /** Another diagnostic on its line causes it, so it is not shown. */
  follows?: boolean;
}

/** The input has errors, and nothing ran. */
export class InvalidInput extends Error {
  readonly problems: Diagnostic[];

  constructor(problems: Diagnostic[]) {
    const causes = problems.filter(({ follows }) => !follows);
    const unique = sortByPosition([...new Map(causes.map((p) => [formatDiagnostic(p), p])).values()]);
    super(unique.map(formatDiagnostic).join('\n\n'));
    this.problems = unique;
  }
}

function sortByPosition(problems: Diagnostic[]): Diagnostic[] {
  return problems.sort(
    ({ position: a }, { position: b }) =>
      (a?.file ?? '').localeCompare(b?.file ?? '', 'en') ||
      (a?.line ?? 0) - (b?.line ?? 0) ||
      (a?.column ?? 0) - (b?.column ?? 0),
  );
}

const SOURCE_WIDTH = 140;

function formatDiagnostic({ message, fix, position }: Diagnostic): string {
  const safe = (text: string): string => oneLine(redact(text));
  if (!position) return fix ? `${safe(message)}\n  ${safe(fix)}` : safe(message);
  const { file, line, column } = position;
  const start = position.text.length > SOURCE_WIDTH ? Math.max(0, column - SOURCE_WIDTH / 2) : 0;
  const source = safe(position.text.replaceAll('\t', ' ')).slice(start, start + SOURCE_WIDTH);
  const caret = `${' '.repeat(Math.max(0, column - 1 - start))}^ ${safe(fix ?? '')}`.trimEnd();
  return [
    `${safe(file)}:${line}:${column}  ${safe(message)}`,
    `  ${line} | ${source}`,
    `  ${' '.repeat(String(line).length)} | ${caret}`,
  ].join('\n');
}
