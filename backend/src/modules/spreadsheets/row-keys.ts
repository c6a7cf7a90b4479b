// How a row with no id is known when it comes again: by its values, whatever their order and the file's format.
import { createHash } from 'node:crypto';
import { readTypedDay } from '../../contract/typed-days';
import type { CollectionContext } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { paced } from '../../platform/give-way';
import type { Layout } from './layout';
import { textsOf } from './read-row';
import { isFilled } from './reading/table';

const SAMPLE_ROWS = 40;
const MOST_COLUMNS_TRIED = 60;

/** Numbers and dates are written differently from one format to the next, and day and month may change places. */
function plainForm(text: string): string {
  if (text.length > 30 || !/^-?\d/.test(text)) return text;
  if (/^-?\d{1,15}(?:[.,]\d+)?$/.test(text)) return String(Number(text.replace(',', '.')));
  return readTypedDay(text, 'dmy')?.split('-').sort().join('-') ?? text;
}

const digestOf = (values: string[]): string =>
  createHash('sha256').update(JSON.stringify(values.toSorted())).digest('base64url').slice(0, 22);

/** Today's digest, and then that of release 0.1 if it differs, which took each value as it was written. */
function digestsOf(texts: string[], leftOut: readonly number[] = []): string[] {
  const values = texts
    .filter((text, at) => isFilled(text) && !leftOut.includes(at))
    .map((text) => text.normalize().replace(/\s+/g, ' '));
  const plain = values.map(plainForm);
  return plain.every((text, at) => text === values[at]) ? [digestOf(plain)] : [digestOf(plain), digestOf(values)];
}

/** The columns without which the sheet's rows are those of an earlier import, if leaving any out makes them so. */
async function addedColumnsOf(ctx: CollectionContext, layout: Layout, known: ReadonlySet<string>): Promise<number[]> {
  const { body, columns } = layout;
  if (known.size === 0) return [];
  const step = Math.ceil(body.length / SAMPLE_ROWS);
  const sample = body.filter((_, at) => at % step === 0).map((row) => textsOf(row, layout).texts);
  const hitsWithout = (leftOut: number[]): number =>
    sample.filter((texts) => digestsOf(texts, leftOut).some((digest) => known.has(`${digest}:1`))).length;

  const earlier = await rows<{ headings: string[] }>(
    ctx,
    sql`SELECT headings FROM import_run WHERE collection_id = ${ctx.collectionId} ORDER BY created_at DESC LIMIT 20`,
  );
  const guesses = [
    ...earlier.map(({ headings }) => columns.flatMap(({ heading }, at) => (headings.includes(heading) ? [] : at))),
    ...columns.slice(-MOST_COLUMNS_TRIED).map((column) => [columns.indexOf(column)]),
  ];
  let best = { added: [] as number[], hits: hitsWithout([]) };
  await paced(guesses, (added) => {
    const hits = hitsWithout(added);
    if (hits > best.hits && hits >= Math.min(3, sample.length, known.size)) best = { added, hits };
  });
  return best.added;
}

export interface RowKeys {
  /** The columns that the sheet has gained since it was last imported. */
  added: number[];
  /** False if the gardener has chosen to add the rows that say more as new plants. */
  mayUpdate: boolean;
  /** Call it once for each row, in order, since equal rows are told apart by counting them. */
  keyOf(texts: string[], bare?: string[]): { key: string; isKnown: boolean };
}

/** With `asNew`, a row is known only if it is wholly the same. */
export async function loadRowKeys(ctx: CollectionContext, layout: Layout, asNew: boolean): Promise<RowKeys> {
  const stored = await rows<{ rowKey: string }>(
    ctx,
    sql`SELECT row_key FROM imported_plant JOIN import_run ON id = import_id WHERE collection_id = ${ctx.collectionId}`,
  );
  const known = new Set(stored.map(({ rowKey }) => rowKey));
  const added = asNew ? [] : await addedColumnsOf(ctx, layout, known);
  const seen = new Map<string, number>();

  return {
    added,
    mayUpdate: !asNew,
    keyOf(texts, bare) {
      const whole = digestsOf(texts);
      const digests = new Set([...(added.length > 0 ? digestsOf(texts, added) : []), ...whole]);
      for (const digest of bare ? digestsOf(bare) : []) digests.add(digest);
      for (const digest of digests) seen.set(digest, (seen.get(digest) ?? 0) + 1);
      const keyFor = (digest = ''): string => `${digest}:${seen.get(digest)}`;
      const earlier = [...digests].map(keyFor).find((key) => known.has(key));
      return { key: earlier ?? keyFor(whole[0]), isKnown: earlier !== undefined };
    },
  };
}
