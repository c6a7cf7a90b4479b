import { type ApolloCache, type FieldPolicy, InMemoryCache } from '@apollo/client';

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
          bed: replaced,
          sessions: replaced,
          apiTokens: replaced,
          collections: replaced,
          memberInvites: replaced,
          sitterLinks: replaced,
          views: replaced,
          channels: replaced,
          webhooks: replaced,
          readings: replaced,
          gardenMap: replaced,
          stockReport: replaced,
          crop: replaced,
          badges: replaced,
          fields: replaced,
        },
      },
      Plant: {
        fields: {
          badges: replaced,
          extraFields: replaced,
          ancestors: replaced,
          sowings: replaced,
          crosses: replaced,
          blooms: replaced,
          position: replaced,
          problems: replaced,
          openProblems: replaced,
          gifts: replaced,
          descent: replaced,
          tasks: replaced,
          latestEntries: replaced,
        },
      },
      // On a plant with toxic parts, the Edible badge has a longer name.
      Badge: { keyFields: ({ __typename, id, name }) => [__typename, id, name].map(String).join(':') },
      PlannedSowing: { fields: { steps: replaced, outcome: { merge: true } } },
      Problem: { fields: { rounds: replaced } },
      JournalEntry: { fields: { photos: replaced } },
      Collection: { fields: { members: replaced } },
      SitterLink: { fields: { locations: replaced } },
      Location: { fields: { children: replaced } },
      // These have no id, and different screens ask for different parts of them.
      BadgeSummary: { merge: true, fields: { badges: replaced, progress: replaced } },
      Weather: { merge: true, fields: { frost: replaced, rain: replaced } },
      CollectionSummary: { merge: true },
      Credentials: { merge: true },
      ServerInfo: { merge: true },
    },
  });
}

/** A mutation that deletes answers with bare ids, which are unique across types. */
export function evictDeleted(cache: ApolloCache, answer: object | null | undefined): void {
  const ids = new Set<unknown>(Object.values(answer ?? {}).flat());
  if (![...ids].some((id) => typeof id === 'string')) return;
  const keys = Object.keys(Object.assign({}, cache.extract())).filter((key) => ids.has(key.split(':')[1]));
  cache.batch({ update: () => keys.forEach((id) => cache.evict({ id })) });
}
