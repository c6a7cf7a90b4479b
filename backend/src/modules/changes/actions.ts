import type { Context } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { loader } from '../../platform/loaders';
import type { ChangeAction } from './change.entity';

const loadByKey = loader(async (ctx, keys) => {
  const found = await rows<ChangeAction>(
    ctx,
    sql`SELECT action.* FROM unnest(${keys}::text[]) AS key JOIN change_action AS action
          ON collection_id = split_part(key, ' ', 1)::uuid AND id = split_part(key, ' ', 2)::uuid`,
  );
  return new Map(found.map((action) => [`${action.collectionId} ${action.id}`, action]));
});

export const loadAction = (
  ctx: Context,
  { collectionId, actionId }: { collectionId: string; actionId: string },
): Promise<ChangeAction | undefined> => loadByKey(ctx, `${collectionId} ${actionId}`);
