import { randomUUID } from 'node:crypto';

import { groupBy } from '../../contract/groups';
import { foldText } from '../../contract/text';
import type { SourceType } from '../../contract/vocabulary';
import type { CollectionContext } from '../../platform/context';
import { Location } from '../locations/location.entity';
import { PlantSource } from '../sources/source.entity';

export interface SourceName {
  name: string;
  type?: SourceType | null | undefined;
  website?: string | null | undefined;
}

export type SourceDetails = Partial<Pick<PlantSource, 'type' | 'website'>>;

export interface SourceEdit {
  id: string;
  before: SourceDetails;
  after: SourceDetails;
}

/** Finds a collection's sources and locations by name, and lists those that must be made, with every field given. */
export interface Places {
  /** With `taken`, neither those nor new ones are matched again, so that two of one name stay two. */
  sourceId(source: SourceName, taken?: ReadonlySet<string>): string;
  locationId(location: Pick<Location, 'name' | 'parentId'>, taken?: ReadonlySet<string>): string;
  /** Takes the names from the outermost location down. */
  locationOfPath(names: readonly string[]): string | null;
  /** Changes a stored source. Of two rows that change the same detail, the first counts. */
  editSource(id: string, details: SourceDetails): void;
  sourceEdits: Map<string, SourceEdit>;
  newSources: Array<Partial<PlantSource> & { id: string }>;
  newLocations: Array<Partial<Location> & { id: string }>;
}

export async function loadPlaces(ctx: CollectionContext): Promise<Places> {
  const { collectionId } = ctx;
  const createdAt = ctx.now();
  const stored = new Map((await ctx.db.findBy(PlantSource, { collectionId })).map((source) => [source.id, source]));
  const sources = groupBy<SourceName & { id: string }>([...stored.values()], (source) => foldText(source.name));
  const placeOf = ({ name, parentId }: Pick<Location, 'name' | 'parentId'>): string => `${parentId} ${foldText(name)}`;
  const locations = groupBy<Pick<Location, 'id' | 'name' | 'parentId'>>(
    await ctx.db.findBy(Location, { collectionId }),
    placeOf,
  );

  const places: Places = {
    newSources: [],
    newLocations: [],
    sourceEdits: new Map(),
    editSource(id, details) {
      const after = { ...details, ...places.sourceEdits.get(id)?.after };
      const before = Object.fromEntries(Object.entries(stored.get(id) ?? {}).filter(([detail]) => detail in after));
      if (Object.keys(after).length > 0) places.sourceEdits.set(id, { id, before, after });
    },
    sourceId({ name, type, website, ...details }, taken) {
      const nameKey = foldText(name);
      const namesakes = sources.get(nameKey) ?? [];
      const fitting = namesakes.filter(
        (each) =>
          !taken?.has(each.id) &&
          (!(type ?? website) || (each.type === (type ?? each.type) && each.website === (website ?? null))),
      );
      const found = fitting.find((each) => each.name === name) ?? fitting[0];
      if (found) return found.id;
      // The only source of that name is the one that a sheet means, and gains the details that it lacks.
      const only = !taken && namesakes.length === 1 && stored.get(namesakes[0]?.id ?? '');
      if (only) {
        places.editSource(only.id, {
          ...(type && only.type === 'OTHER' && type !== 'OTHER' && { type }),
          ...(website && !only.website && { website }),
        });
        return only.id;
      }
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
    locationOfPath: (names) =>
      names.reduce<string | null>((parentId, name) => places.locationId({ name, parentId }), null),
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
