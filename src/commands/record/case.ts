import path from 'node:path';
import { Document, isMap, isScalar, isSeq, visit } from 'yaml';
import { absoluteUrl } from '../../core/http/url.ts';
import { mapStrings } from '../../core/json.ts';
import { escapeRegex, redact } from '../../core/secrets/secrets.ts';
import { literally } from '../../core/template/literal.ts';
import type { Fingerprint, Recorded } from '../../drivers/browser/heal/fingerprint.ts';
import { type LoggedStep, SHORTEST_PASSWORD, type StepLog } from '../../drivers/browser/record/step-log.ts';
import { sampleFile } from '../../drivers/browser/selectors/samples.ts';
import { keyOf } from '../../steps/web/target.ts';

interface CaseLocation {
  file: string;
  baseUrl: string | undefined;
}

export type RecordedStep = Record<string, string | string[]>;

export interface RecordedCase {
  steps: RecordedStep[];
  locators: Recorded;
  /** The environment variable of each password, with the field that it was first typed into. */
  variables: Map<string, string>;
}

/** The take as steps of a case. No text of the page becomes a template, and no password stays in any. */
export function caseOf(take: StepLog, setting: CaseLocation): RecordedCase {
  const { passwords } = take;
  // Named after the file, since a name that the page chose could be that of another secret.
  const stem = stemOf(setting.file)
    .toUpperCase()
    .replace(/[^A-Z\d]+/g, '_')
    .replace(/^[\d_]+|_$/g, '');
  const variableOf = (password: string): string => {
    const number = passwords.indexOf(password) + 1;
    return `${stem || 'RECORDING'}_PASSWORD${number > 1 ? `_${number}` : ''}`;
  };
  const spellings = new Map(
    passwords
      .filter(({ length }) => length >= SHORTEST_PASSWORD)
      .flatMap((password) => spellingsOf(password).map((form) => [form, password] as const)),
  );
  const longestFirst = [...spellings.keys()].sort((a, b) => b.length - a.length).map(escapeRegex);
  const anyPassword = new RegExp(`(${longestFirst.join('|') || '(?!)'})`, 'g');
  const masked = (text: string): string => redact(text.replace(anyPassword, '***'));
  const written = (text: string): string =>
    text
      .split(anyPassword)
      .map((piece, i) => (i % 2 ? `\${SECRET:${variableOf(spellings.get(piece) ?? '')}}` : literally(piece)))
      .join('');

  const variables = new Map<string, string>();
  const fieldsOf = (step: LoggedStep): RecordedStep => {
    const { kind: action, value, state } = step;
    const target: RecordedStep = step.target ? { target: written(step.target.selector) } : {};
    const text = String(value);
    if (action === 'LAUNCH') return { action, target: written(relativeUrl(text, setting.baseUrl)) };
    if (action === 'DRAG_DROP') return { action, ...target, value: written(step.to?.selector ?? '') };
    if (action === 'PRESS_KEY' && /^(Enter|Escape)$/.test(text))
      return { action: `PRESS_${text.toUpperCase()}_KEY`, ...target };
    if (action === 'ENTER_VALUE' && text === '') return { action: 'CLEAR_INPUT_TEXT', ...target };
    if (action === 'ENTER_VALUE' && step.password) {
      if (!variables.has(variableOf(text))) variables.set(variableOf(text), String(target.target));
      return { action, ...target, valueSource: 'VAULT', value: variableOf(text) };
    }
    if (action === 'UPLOAD_FILE') {
      const files = [value ?? []]
        .flat()
        .map((name, i) => literally(uploadOf(name, step.files?.[i], setting.file)));
      return { action, ...target, value: files.length === 1 ? String(files) : files };
    }
    if (state && value !== undefined && masked(text) !== text) return { action, ...target, state: 'VISIBLE' };
    const given: RecordedStep =
      value === undefined ? {} : { value: Array.isArray(value) ? value.map(written) : written(value) };
    return { action, ...target, ...(state && { state }), ...given };
  };

  const locators: Recorded = new Map();
  for (const aim of take.steps.flatMap(({ target, to }) => [target ?? [], to ?? []].flat())) {
    const key = keyOf(written(aim.selector));
    if (!key || !aim.fingerprint) continue;
    const fingerprint = mapStrings(aim.fingerprint, masked) as Fingerprint;
    const known = locators.get(key) ?? [];
    // Keep only the first description of an element.
    const isSame = ({ page, role, name }: Fingerprint): boolean =>
      page === fingerprint.page && role === fingerprint.role && name === fingerprint.name;
    if (!known.some(isSame)) locators.set(key, [...known, fingerprint]);
  }
  return { steps: take.steps.map(fieldsOf), locators, variables };
}

function spellingsOf(password: string): string[] {
  const inForm = new URLSearchParams({ v: password }).toString().slice(2);
  const forms = [password, password.replace(/["\\]/g, '\\$&'), inForm, inForm.replaceAll('+', '%20')];
  return [...forms, encodeURIComponent(Buffer.from(password).toString())];
}

export function stemOf(file: string): string {
  return path.basename(file).replace(/(\.case)?\.ya?ml$/i, '');
}

function relativeUrl(url: string, baseUrl: string | undefined): string {
  if (!baseUrl) return url;
  const folder = absoluteUrl('.', baseUrl);
  const { origin, pathname } = new URL(folder);
  const inFolder = pathname !== '/' && url.startsWith(folder) ? [url.slice(folder.length) || '.'] : [];
  const forms = [...inFolder, url.slice(origin.length)];
  return forms.find((form) => URL.canParse(form, folder) && absoluteUrl(form, baseUrl) === url) ?? url;
}

function uploadOf(name: string, found: string | undefined, caseFile: string): string {
  if (found) return path.relative(path.dirname(caseFile), found).replaceAll(path.sep, '/');
  return sampleFile(name) ? `sample:${name}` : path.basename(name);
}

/** A step a line. Any text but a plain word is quoted, so that YAML reads it back as it was. */
export function toYaml(value: object): string {
  const document = new Document(value);
  visit(document, (key, node, ancestors) => {
    if (isMap(node) && ancestors.some(isSeq)) node.flow = true;
    if (isScalar(node) && key !== 'key' && !/^[A-Za-z/][\w/.+-]*$/.test(String(node.value)))
      node.type =
        /^[ -&(-~\u00a1-\u2027]*$/.test(String(node.value)) && /["\\]/.test(String(node.value))
          ? 'QUOTE_SINGLE'
          : 'QUOTE_DOUBLE';
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}
