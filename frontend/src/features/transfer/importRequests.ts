import type { DateOrder, ImportField, ImportReport } from '@contract/imports';
import { rest } from '../../lib/rest';
import { write } from '../../lib/writes';

export interface ImportChoices {
  sheet?: string | undefined;
  hasHeader?: boolean | undefined;
  columns?: ImportField[] | undefined;
  dateOrder?: DateOrder | undefined;
}

/** A large collection takes the server minutes. */
const workMs = 30 * 60_000;

export function queryOf(values: Record<string, string | boolean | readonly string[] | null | undefined>): string {
  return new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]])),
  ).toString();
}

export function sendImport(
  body: File,
  choices: ImportChoices,
  dryRun: boolean,
  onProgress: (share: number) => void,
): Promise<ImportReport> {
  const path = `/api/imports?${queryOf({ ...choices, dryRun })}`;
  const send = (headers?: Record<string, string>): Promise<ImportReport> =>
    rest('POST', path, { body, headers, onProgress, workMs });
  return dryRun ? send() : write(`${path} ${body.name} ${body.lastModified}`, send);
}

export const undoImport = (id: string): Promise<{ removed: number; restored: number; problems: string[] }> =>
  write(`undo ${id}`, (headers) => rest('DELETE', `/api/imports/${id}`, { headers, workMs }));
