import { randomUUID } from 'node:crypto';
import { foldText } from '../../contract/text';
import type { SourceType } from '../../contract/vocabulary';
import type { CollectionContext } from '../../platform/context';
import { groupBy } from '../../platform/lists';
import { Location } from '../locations/location.entity';
import { PlantSource } from '../sources/source.entity';

export interface SourceName {
  name: string;
  type?: SourceType | null | undefined;
  website?: string | null | undefined;
}

/** Finds a collection's sources and locations by name, and lists those that must be made, with every field given. */
export interface Places {
  /** With `taken`, neither those nor new ones are matched again, so that two of one name stay two. */
  sourceId(source: SourceName, taken?: ReadonlySet<string>): string;
  locationId(location: Pick<Location, 'name' | 'parentId'>, taken?: ReadonlySet<string>): string;
  newSources: Array<Partial<PlantSource> & { id: string }>;
  newLocations: Array<Partial<Location> & { id: string }>;
}

export async function loadPlaces(ctx: CollectionContext): Promise<Places> {
  const { collectionId } = ctx;
  const createdAt = ctx.now();
  const sources = groupBy<SourceName & { id: string }>(await ctx.db.findBy(PlantSource, { collectionId }), (source) =>
    foldText(source.name),
  );
  const placeOf = ({ name, parentId }: Pick<Location, 'name' | 'parentId'>): string => `${parentId} ${foldText(name)}`;
  const locations = groupBy<Pick<Location, 'id' | 'name' | 'parentId'>>(
    await ctx.db.findBy(Location, { collectionId }),
    placeOf,
  );

  const places: Places = {
    newSources: [],
    newLocations: [],
    sourceId({ name, type, website, ...details }, taken) {
      const nameKey = foldText(name);
      const namesakes = sources.get(nameKey) ?? [];
      const fitting = namesakes.filter(
        (each) => !taken?.has(each.id) && (!type || (each.type === type && each.website === (website ?? null))),
      );
      const found = fitting.find((each) => each.name === name) ?? fitting[0];
      if (found) return found.id;
      const source = {
        ...details,
        id: randomUUID(),
        collectionId,
        name,
        nameKey,
        type: type ?? 'OTHER',
        website: website ?? null,
        createdAt,
        updatedAt: createdAt,
      };
      if (!taken) sources.set(nameKey, [...namesakes, source]);
      places.newSources.push(source);
      return source.id;
    },
    locationId(given, taken) {
      const namesakes = locations.get(placeOf(given)) ?? [];
      const found = namesakes.find((each) => !taken?.has(each.id));
      if (found) return found.id;
      const location = { ...given, id: randomUUID(), collectionId, createdAt };
      if (!taken) locations.set(placeOf(location), [...namesakes, location]);
      places.newLocations.push(location);
      return location.id;
    },
  };
  return places;
}
