import type { Diagnostic } from '../diagnostics.ts';
import { messageOf } from '../errors.ts';
import { displayPath } from '../files.ts';
import { collectGarbage, keepHeapSmall } from '../heap.ts';
import { parseJsonFile } from './json.ts';
import { Place, type Source } from './place.ts';
import { readText } from './text-file.ts';
import { parseYaml } from './yaml.ts';
import { USE_JSON } from './yaml-limits.ts';

/** YAML takes over a hundred times its size to read. */
const YAML_LIMIT_MIB = 4;
export const DATA_LIMIT_MIB = 64;

/** Reads each file once, however many cases name it. `from` is where it is named, and where a missing file is reported. */
export class Files {
  readonly problems: Diagnostic[] = [];
  private readonly results = new Map<string, unknown>();

  /** Does the work on the first call with this key, and keeps its result. */
  once<Value>(key: string, work: () => Value): Value {
    if (!this.results.has(key)) this.results.set(key, work());
    return this.results.get(key) as Value;
  }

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
    return this.once(file, () => this.parse(file, from))?.map((source) => new Place(source, this.problems));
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
    const sources = (isJson ? parseJsonFile : parseYaml)(file, text, this.problems);
    if (keepHeapSmall('characters', text.length)) collectGarbage();
    return sources;
  }
}
