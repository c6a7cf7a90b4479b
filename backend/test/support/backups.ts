// Small backups in the formats of other programs.
import { stringify } from 'csv-stringify/sync';
import type { Client } from './client';

type Rows = Array<Record<string, unknown>>;

/** As PHP writes them: in ASCII, and with each value again under its column's number. */
export function hortusFoxTables(tables: Record<string, Rows>) {
  const jsonOf = (rows: Rows) =>
    JSON.stringify(
      rows.map((row, at) => {
        const whole = { id: at + 1, created_at: '2024-01-10 09:00:00', ...row };
        return { ...whole, ...Object.values(whole) };
      }),
    ).replace(/[^ -~]|\//g, (sign) =>
      sign === '/' ? '\\/' : `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  return Object.fromEntries(Object.entries(tables).map(([folder, rows]) => [`${folder}/data.json`, jsonOf(rows)]));
}

export function ghiniTables(tables: Record<string, Rows>, rowEnd = '\r\n') {
  function csvOf(rows: Rows) {
    const whole = rows.map((row, at) => ({ ...row, id: at + 1, _created: '2019-04-02 10:15:00.123456+02:00' }));
    const columns = [...new Set(whole.flatMap(Object.keys))];
    return stringify(whole, { header: true, columns, record_delimiter: rowEnd, quoted_match: /\n/ });
  }
  return Object.fromEntries(Object.entries(tables).map(([table, rows]) => [`${table}.txt`, csvOf(rows)]));
}

/** As the Finder zips a folder. */
export function inFolder<Content>(files: Record<string, Content>): Record<string, Content | string> {
  const parts = Object.entries(files).flatMap(([name, content]) => [
    [`My garden/${name}`, content],
    [`__MACOSX/My garden/._${name}`, 'attributes'],
  ]);
  return { ...Object.fromEntries(parts), 'My garden/.DS_Store': 'icons' };
}

export const valuesOf = (plant: { extraFields: Array<{ name: string; value: string }> }) =>
  Object.fromEntries(plant.extraFields.map(({ name, value }) => [name, value]));

export const messagesOf = (report: { problems: Array<{ message: string }> }) =>
  report.problems.map(({ message }) => message);

/** The latest first, each as one line. */
export async function journalOf(client: Client, plantId: string): Promise<string[]> {
  const { journal } = await client.graphql(
    `{ journal(plantId: "${plantId}") { items { date kind changedFrom changedTo note } } }`,
  );
  return journal.items.map((entry: object) => Object.values(entry).filter(Boolean).join(' | '));
}
