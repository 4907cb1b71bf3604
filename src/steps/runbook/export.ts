import { writeFile } from 'node:fs/promises';
import { asText, childOf, isObject, type Json, jsonText } from '../../core/json.ts';
import { choice, fields, text } from '../../core/schema/fields.ts';
import { redactJson } from '../../core/secrets/secrets.ts';
import { defineStep } from '../define.ts';
import { collectionOf } from './memory.ts';
import { checkOutput, saveOutput } from './output.ts';

/** What a spreadsheet would compute. A signed number is not that. */
const FORMULA = /^(?![-+]?\d+(\.\d+)?$)(\s*[-=+@＝＋－＠]|[\t\r\n])/;

export const exportCollection = defineStep({
  name: 'EXPORT',
  summary: 'Writes a collection to a CSV or JSON file, with secrets masked.',
  phase: 'act',
  fields: fields({
    collection: text('The collection.'),
    format: choice(['csv', 'json'], 'The kind of file.'),
    path: text('The file, inside the workspace.'),
  }),
  validate: ({ path }, load) => checkOutput(path, load),
  async act({ collection, format, path }, trial, site) {
    const items = collectionOf(collection, trial).map(redactJson);
    const content = format === 'csv' ? await csvOf(items) : `${jsonText(items, 2)}\n`;
    trial.scope.set('__exported', await saveOutput(path, trial, site, (file) => writeFile(file, content)));
  },
});

async function csvOf(items: Json[]): Promise<string> {
  if (items.length === 0) return '';
  const { default: papa } = await import('papaparse');
  const records = items.map((item) => (isObject(item) ? item : { value: item }));
  const columns = [...new Set(records.flatMap((record) => Object.keys(record)))];
  const rows = records.map((record) => columns.map((column) => asText(childOf(record, column) ?? '')));
  // Where the list separator is a semicolon, a spreadsheet starts a new cell there, quotes or not.
  const cells = [columns, ...rows].map((row) =>
    row.map((cell) => cell.replace(/([;\t])(?=[ "]*[-=+@])/g, "$1'")),
  );
  const csv = papa.unparse(cells, { escapeFormulae: FORMULA });
  // Without the mark, Excel reads UTF-8 as the system's code page.
  return `${/\P{ASCII}/u.test(csv) ? '\ufeff' : ''}${csv}\r\n`;
}
