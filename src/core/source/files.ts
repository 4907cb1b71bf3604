import type { Diagnostic } from '../diagnostics.ts';
import { messageOf } from '../errors.ts';
import { displayPath } from '../files.ts';
import { MEBIBYTE } from '../http/body.ts';
import { parseLargeJson } from './large-json.ts';
import { Place, type Source } from './place.ts';
import { readText } from './text-file.ts';
import { parseYaml } from './yaml.ts';
import { USE_JSON } from './yaml-limits.ts';

const SMALL_JSON = 100_000;
/** YAML takes over a hundred times its size to read. */
const YAML_LIMIT_MIB = 4;
export const DATA_LIMIT_MIB = 64;

/** Reads each file once, however many cases name it. `from` is where it is named, and where a missing file is reported. */
export class Files {
  readonly problems: Diagnostic[] = [];
  private readonly parsed = new Map<string, Source[] | undefined>();

  text(file: string, limitMebibytes: number, from?: Place): string | undefined {
    try {
      return readText(file, limitMebibytes);
    } catch (error) {
      const message = messageOf(error);
      const fix = message.endsWith('no such file')
        ? 'paths are relative to the file that holds them'
        : message.endsWith(`limit of ${YAML_LIMIT_MIB} MiB`)
          ? USE_JSON
          : undefined;
      this.problems.push({ message, fix: from && fix, position: from?.position() });
      return undefined;
    }
  }

  documents(file: string, from?: Place): Place[] | undefined {
    if (!this.parsed.has(file)) this.parsed.set(file, this.parse(file, from));
    return this.parsed.get(file)?.map((source) => new Place(source, this.problems));
  }

  /** For a file that must hold exactly one document. */
  document(file: string, from: Place, ifEmpty = 'fill it, or remove this line'): Place | undefined {
    const documents = this.documents(file, from);
    if (documents?.length === 0) return from.problem(`${displayPath(file)} is empty`, ifEmpty);
    return documents?.[1]
      ? documents[1].problem('this file may hold only one document', 'remove the ---')
      : documents?.[0];
  }

  private parse(file: string, from: Place | undefined): Source[] | undefined {
    const isJson = /\.json$/i.test(file);
    const text = this.text(file, isJson ? DATA_LIMIT_MIB : YAML_LIMIT_MIB, from);
    if (text === undefined) return undefined;
    if (!isJson || text.length <= SMALL_JSON) return parseYaml(file, text, this.problems);
    const strictProblems: Diagnostic[] = [];
    const sources = parseLargeJson(file, text, strictProblems);
    // Up to a size that is still edited by hand, a trailing comma or a bare template is as welcome as in a small file.
    if (!sources && text.length <= MEBIBYTE) return parseYaml(file, text, this.problems);
    this.problems.push(...strictProblems);
    return sources;
  }
}
