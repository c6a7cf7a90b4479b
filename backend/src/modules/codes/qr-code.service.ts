import type { Context } from '../../platform/context';
import { execute, raw, rows, sql } from '../../platform/database/sql';
import { type Loader, loader } from '../../platform/loaders';
import { CROCKFORD_BASE32, randomCode } from '../../platform/secrets';
import { QrCode } from './qr-code.entity';

const ID_LENGTH = 16;
const WELL_FORMED = new RegExp(`^[${CROCKFORD_BASE32}]{${ID_LENGTH}}$`);

export type CodeKind = 'plant' | 'source';

export const newCodeId = (): string => randomCode(ID_LENGTH);

/** The id as it is stored, or undefined for text that cannot be one. */
export function readCodeId(text: string): string | undefined {
  const id = text.toUpperCase();
  return WELL_FORMED.test(id) ? id : undefined;
}

/** What a label encodes. Never built from a request header. */
export function codeUrl(ctx: Context, kind: CodeKind | 'garden', id: string): string {
  return `${ctx.config.publicUrl}/${kind}/${id}`;
}

export async function findCode(ctx: Context, text: string): Promise<QrCode | null> {
  const id = readCodeId(text);
  return id ? ctx.db.findOneBy(QrCode, { id }) : null;
}

/** Gives each plant or source a new code. */
export async function issueCodes(
  ctx: Context,
  kind: CodeKind,
  collectionId: string,
  ownerIds: string[],
): Promise<void> {
  await execute(
    ctx,
    sql`INSERT INTO qr_code (id, ${raw(`${kind}_id`)}, collection_id, attached_at, created_at)
        SELECT id, owner_id, ${collectionId}, ${ctx.now()}, ${ctx.now()}
        FROM unnest(${ownerIds.map(newCodeId)}::text[], ${ownerIds}::uuid[]) AS fresh (id, owner_id)`,
  );
}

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
