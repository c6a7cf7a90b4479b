import { type ApolloCache, type FieldPolicy, InMemoryCache } from '@apollo/client';
import type { Plant, Query } from './schema.generated';

/** Lets a record that arrived in a list answer a query for that record alone. */
const byId = (__typename: string): FieldPolicy => ({
  read: (existing: unknown, { args, toReference }) => {
    const id: unknown = args?.['id'];
    return existing !== undefined || typeof id !== 'string' ? existing : toReference({ __typename, id });
  },
});

/** For a list that the server always sends whole. */
const replaced: FieldPolicy = { merge: false };

/** Cache identity is decided here and nowhere else. Anything with an `id` is normalised by it. */
export function createCache(): InMemoryCache {
  return new InMemoryCache({
    typePolicies: {
      Query: {
        fields: {
          plant: byId('Plant'),
          location: byId('Location'),
          source: byId('PlantSource'),
          variety: byId('PlantVariety'),
          sessions: replaced,
          apiTokens: replaced,
          collections: replaced,
          memberInvites: replaced,
          badges: replaced,
        },
      },
      Plant: {
        fields: {
          badges: replaced,
          extraFields: replaced,
          ancestors: replaced,
          sowings: replaced,
          gifts: replaced,
          descent: replaced,
          tasks: replaced,
          latestEntries: replaced,
        },
      },
      JournalEntry: { fields: { photos: replaced } },
      Collection: { fields: { members: replaced } },
      Location: { fields: { children: replaced } },
      // These have no id, and different screens ask for different parts of them.
      BadgeSummary: { merge: true, fields: { badges: replaced, progress: replaced } },
      CollectionSummary: { merge: true },
      ServerInfo: { merge: true },
    },
  });
}

/** Forgets root fields under all their arguments. Screens that show one fetch it again. */
export function evictFields(cache: ApolloCache, ...fieldNames: Array<keyof Query>): void {
  cache.batch({
    update: () => {
      for (const fieldName of fieldNames) cache.evict({ fieldName });
    },
  });
}

/** Forgets fields of every plant, for a change that may reach plants it does not name. */
export function evictPlantFields(cache: ApolloCache, ...fieldNames: Array<keyof Plant>): void {
  const ids = Object.keys(Object.assign({}, cache.extract())).filter((id) => id.startsWith('Plant:'));
  cache.batch({
    update: () => {
      for (const id of ids) for (const fieldName of fieldNames) cache.evict({ id, fieldName });
    },
  });
}

export function evictEntity(cache: ApolloCache, __typename: string, id: string): void {
  const cacheId = cache.identify({ __typename, id });
  if (cacheId !== undefined) cache.evict({ id: cacheId });
}
