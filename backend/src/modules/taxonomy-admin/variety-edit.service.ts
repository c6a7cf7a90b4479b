import { msg } from '../../contract/message';
import { FAILED } from '../../contract/messages';
import type { Context } from '../../platform/context';
import type { Conflicts } from '../../platform/database/failures';
import { rows, sql } from '../../platform/database/sql';
import { forbidden } from '../../platform/errors';
import { loader } from '../../platform/loaders';
import { operation } from '../../platform/operation';
import { requireVariety, saveVarieties } from '../taxonomy/taxon-store';
import { UpdateVarietyInput } from '../taxonomy/taxonomy.inputs';
import { CARE_FIELDS, type PlantVariety } from '../taxonomy/variety.entity';
import { releaseHeirs } from '../taxonomy/warnings';
import { withOldName } from './merging';

export const NAME_CONFLICTS: Conflicts = {
  genus_name_key_key: { path: 'name', message: msg('A genus of this name exists. Merge into it instead') },
  species_genus_id_name_key_key: {
    path: 'name',
    message: msg('The genus has a species of this name. Merge into it instead'),
  },
  plant_variety_species_id_name_key_key: {
    path: 'primaryCommonName',
    message: msg('The species already has a variety of this name'),
  },
};

const loadIsUsedElsewhere = loader<true>(async (ctx, varietyIds) => {
  const used = await rows<{ id: string }>(
    ctx,
    sql`SELECT DISTINCT plant_variety_id AS id FROM plant
        WHERE plant_variety_id = ANY(${varietyIds}) AND collection_id <> ALL(${[...(ctx.viewer?.roles.keys() ?? [])]})`,
  );
  return new Map(used.map(({ id }) => [id, true]));
});

const isCurator = ({ viewer }: Context): boolean => Boolean(viewer?.isAdmin && viewer.sessionId);

/** Its creator may, until a collection that they are not in uses it. An administrator always may. */
export async function canEditVariety(ctx: Context, variety: PlantVariety): Promise<boolean> {
  const { viewer } = ctx;
  if (!viewer || viewer.readOnly) return false;
  if (isCurator(ctx)) return true;
  return variety.createdById === viewer.userId && !(await loadIsUsedElsewhere(ctx, variety.id));
}

export const updateVariety = operation(
  {
    access: 'account',
    writes: true,
    input: UpdateVarietyInput,
    failure: FAILED.updateVariety,
    conflicts: NAME_CONFLICTS,
  },
  async (ctx, id: string, changes: UpdateVarietyInput): Promise<PlantVariety> => {
    const variety = await requireVariety(ctx, id);
    if (!(await canEditVariety(ctx, variety)))
      throw forbidden(msg('Only an administrator can edit a variety that others share'));
    if (!isCurator(ctx) && CARE_FIELDS.some((field) => changes[field] !== undefined))
      throw forbidden(msg('Only an administrator can edit light, watering and toxicity'));
    for (const list of ['alternativeNames', 'synonyms', 'tags'] as const) {
      if (changes[list] === null) changes[list] = [];
    }
    const changed = Object.assign({}, variety, changes, { editedAt: ctx.now() });
    // A plain species' name is no synonym of one of its cultivars.
    const saved = (variety.cultivarName ?? variety.subspecies) ? withOldName(changed, variety) : changed;
    await releaseHeirs(ctx, variety, saved);
    await saveVarieties(ctx, [saved]);
    return requireVariety(ctx, id);
  },
);
