import { checks } from '../../contract/checks';
import { valueNamed, withFieldValue } from '../../contract/fields';
import { MAX_COUNT } from '../../contract/limits';
import type { CollectionContext } from '../../platform/context';
import { insertAll } from '../../platform/database/bulk';
import { operation } from '../../platform/operation';
import { moveToBin } from '../bin/move-to-bin';
import { ownedFields } from '../fields/field-store';
import { Field } from '../fields/field.entity';
import { loadPlaces, type Places } from '../imports/places';
import { awaitImportTurn } from '../imports/write';
import { Location } from '../locations/location.entity';
import type { Plant } from '../plants/plant.entity';
import { PlantSource } from '../sources/source.entity';
import { splitTags } from '../spreadsheets/escaping';
import { pathOf } from '../spreadsheets/values';
import { changePlantsWith } from './field-values';
import { CHANGING } from './field.service';
import type { FieldTarget, TurnedField } from './field.types';

/** Gives the plant what a value stands for, or says that it cannot take it. */
type Turn = (plant: Plant, text: string, places: Places) => boolean;

const TURNS: Record<FieldTarget, Turn> = {
  LOCATIONS(plant, text, places) {
    const path = pathOf(text);
    if (!path || plant.locationId) return false;
    plant.locationId = places.locationOfPath(path);
    return true;
  },
  SOURCES(plant, name, places) {
    if (checks.sourceName(name) || plant.sourceId) return false;
    plant.sourceId = places.sourceId({ name });
    return true;
  },
  TAGS(plant, text) {
    const tags = [...new Set([...plant.tags, ...splitTags(text)])];
    if (tags.length > MAX_COUNT.tags || tags.some((tag) => checks.tag(tag))) return false;
    plant.tags = tags;
    return true;
  },
};

async function storeNew(ctx: CollectionContext, { newSources, newLocations }: Places): Promise<void> {
  await insertAll(ctx, PlantSource, newSources.splice(0));
  await insertAll(ctx, Location, newLocations.splice(0));
}

/** A plant that already has a location or a source keeps it, and its value too. The field goes once it is empty. */
export const turnField = operation(CHANGING, async (given, id: string, into: FieldTarget): Promise<TurnedField> => {
  const { collectionId } = await ownedFields.one(given, id, 'VIEWER');
  const ctx = { ...given, collectionId, budget: null };
  await awaitImportTurn(ctx);
  const field = await ownedFields.one(ctx, id, 'EDITOR');
  const places = await loadPlaces(ctx);
  const outcome = { turned: 0, kept: 0 };
  await changePlantsWith(ctx, field, async (plant) => {
    const text = valueNamed(plant.extraFields, field.name)?.trim();
    if (!text || TURNS[into](plant, text, places)) {
      plant.extraFields = withFieldValue(plant.extraFields, field.name, null);
      outcome.turned += text ? 1 : 0;
    }
    if (plant.extraFields.some(({ name }) => name === field.name)) outcome.kept += 1;
    await storeNew(ctx, places);
  });
  if (outcome.kept === 0) await moveToBin(ctx, Field, [field.id]);
  return outcome;
});
