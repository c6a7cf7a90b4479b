import { formatName, nameOfVariety } from '../../contract/botanical-name';
import { sql } from '../../platform/database/sql';
import { operation } from '../../platform/operation';
import { containsWords, fetchPage, loadPage, type Page, SearchArgs } from '../../platform/paging';
import { loadCatalogue } from '../taxonomy/matching/catalogue';
import { loadGenera } from '../taxonomy/matching/genera';
import { readingsOf } from '../taxonomy/matching/match';
import { matchName } from '../taxonomy/matching/match-name';
import { loadVariety, requireVariety, saveVarieties } from '../taxonomy/taxon-store';
import type { PlantVariety } from '../taxonomy/variety.entity';
import { NAME_CONFLICTS } from './variety-edit.service';

export interface Unconfirmed {
  id: string;
  variety: PlantVariety;
  nearestId: string | null;
}

export const listUnconfirmed = operation(
  { access: 'admin', input: SearchArgs },
  async (ctx, args: SearchArgs): Promise<Page<Unconfirmed>> => {
    const from = sql`FROM plant_variety JOIN species ON species.id = species_id JOIN genus ON genus.id = genus_id
      WHERE NOT plant_variety.is_confirmed AND ${containsWords(sql`search_text`, args.search)}`;
    const orderBy = sql`genus.name, species.name, plant_variety.name_key`;
    const page = await loadPage(
      ctx,
      await fetchPage(ctx, { select: sql`plant_variety.id`, from, orderBy }, args),
      loadVariety,
    );

    const names = page.items.map((variety) => formatName(nameOfVariety(variety)));
    const catalogue = await loadCatalogue(ctx, await loadGenera(ctx), names, sql`is_confirmed`);
    const nearestTo = (name: string): string | undefined =>
      readingsOf(matchName(name, { isBotanical: true }, catalogue)).find(({ id }) => id)?.id;
    const items = page.items.map((variety, at) => {
      const { genus, species } = nameOfVariety(variety);
      return {
        id: variety.id,
        variety,
        nearestId: nearestTo(names[at] ?? '') ?? nearestTo(`${genus} ${species}`) ?? null,
      };
    });
    return { ...page, items };
  },
);

export const confirmVariety = operation(
  { access: 'admin', writes: true, conflicts: NAME_CONFLICTS },
  async (ctx, id: string): Promise<PlantVariety> => {
    const variety = { ...(await requireVariety(ctx, id)), isConfirmed: true };
    await saveVarieties(ctx, [variety]);
    return variety;
  },
);
