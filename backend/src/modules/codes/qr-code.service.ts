import { CODE_ID_LENGTH, type CodeKind, readCodeId } from '../../contract/codes';
import { groupBy } from '../../contract/groups';
import type { Context } from '../../platform/context';
import { execute, prepared, raw, rows, sql, type Sql } from '../../platform/database/sql';
import { type Loader, loader, loaderById } from '../../platform/loaders';
import { randomCode } from '../../platform/secrets';
import { QrCode } from './qr-code.entity';

export const newCodeId = (): string => randomCode(CODE_ID_LENGTH);

/** What a label encodes. Never built from a request header. */
export function codeUrl(ctx: Context, kind: CodeKind | 'garden', id: string): string {
  return `${ctx.config.publicUrl}/${kind}/${id}`;
}

const loadCode = loaderById(QrCode);

export async function findCode(ctx: Context, text: string): Promise<QrCode | null> {
  const id = readCodeId(text);
  return (await loadCode(ctx, id)) ?? null;
}

type Issue = [kind: CodeKind, collectionId: string, ownerIds: string[]];

/** The statement that gives each plant or source a new code. A `WHERE` may follow it. */
export const codeInsertion = (ctx: Context, ...[kind, collectionId, ownerIds]: Issue): Sql =>
  sql`INSERT INTO qr_code (id, ${raw(`${kind}_id`)}, collection_id, attached_at, created_at)
    SELECT id, owner_id, ${collectionId}, ${ctx.now()}, ${ctx.now()}
    FROM unnest(${ownerIds.map(newCodeId)}::text[], ${ownerIds}::uuid[]) AS fresh (id, owner_id)`;

export const issueCodes = (ctx: Context, ...issue: Issue): Promise<void> =>
  execute(ctx, prepared(codeInsertion(ctx, ...issue)));

function firstCodeLoader(kind: CodeKind): Loader<string> {
  const owner = raw(`${kind}_id`);
  return loader(async (ctx, ownerIds) => {
    const codes = await rows<{ ownerId: string; id: string }>(
      ctx,
      sql`SELECT DISTINCT ON (${owner}) ${owner} AS owner_id, id FROM qr_code
          WHERE ${owner} = ANY(${ownerIds}) ORDER BY ${owner}, attached_at, id`,
    );
    return new Map(codes.map((code) => [code.ownerId, code.id]));
  });
}

export const loadPlantCodeId = firstCodeLoader('plant');
export const loadSourceCodeId = firstCodeLoader('source');

/** All the codes of a plant, the first one first. */
export const loadPlantCodes = loader<QrCode[]>(async (ctx, plantIds) => {
  const codes = await rows<QrCode>(
    ctx,
    sql`SELECT * FROM qr_code WHERE plant_id = ANY(${plantIds}) ORDER BY attached_at, id`,
  );
  return groupBy(codes, (code) => code.plantId ?? '');
});
