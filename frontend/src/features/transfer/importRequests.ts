import type { Encoding } from '@contract/encodings';
import type { AgainChoice, ImportField, ImportReport } from '@contract/imports';
import type { Message } from '@contract/message';
import type { DateOrder, DecimalMark } from '@contract/notation';
import { translated } from '../../lib/language';
import { rest } from '../../lib/rest';
import { write } from '../../lib/writes';

export interface ImportChoices {
  sheets?: string[] | undefined;
  encoding?: Encoding | undefined;
  decimalMark?: DecimalMark | undefined;
  hasHeader?: boolean | undefined;
  columns?: ImportField[] | undefined;
  kinds?: string[] | undefined;
  dateOrder?: DateOrder | undefined;
  again?: AgainChoice | undefined;
}

/** A large collection takes the server minutes. */
const workMs = 30 * 60_000;

export function queryOf(values: Record<string, string | boolean | readonly string[] | null | undefined>): string {
  return new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]])),
  ).toString();
}

export async function sendImport(
  body: File,
  choices: ImportChoices,
  dryRun: boolean,
  onProgress: (share: number) => void,
): Promise<ImportReport> {
  const path = `/api/imports?${queryOf({ ...choices, dryRun, fileName: body.name })}`;
  const send = (headers?: Record<string, string>): Promise<ImportReport> =>
    rest('POST', path, { body, headers, onProgress, workMs });
  const report = await (dryRun ? send() : write(`${path} ${body.name} ${body.lastModified}`, send));
  const problems = report.problems.map((problem, at) => ({
    ...problem,
    message: translated(report.problemMessages[at], problem.message),
  }));
  return { ...report, problems };
}

interface Undone {
  removed: number;
  restored: number;
  problems: string[];
  problemMessages: Message[];
}

export async function undoImport(id: string): Promise<Undone> {
  const undone = await write(`undo ${id}`, (headers) =>
    rest<Undone>('DELETE', `/api/imports/${id}`, { headers, workMs }),
  );
  return { ...undone, problems: undone.problems.map((english, at) => translated(undone.problemMessages[at], english)) };
}
