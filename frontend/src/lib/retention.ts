// Apollo's cache never forgets by itself. This drops each root field some time after the last screen that showed it.
import type { ApolloClient } from '@apollo/client';
import { canonicalStringify } from '@apollo/client/utilities';
import { valueFromASTUntyped } from 'graphql';
import { type AskedQuery, rootSelectionsOf } from './rootFields';

const FORGET_AFTER_MS = 10 * 60_000;

interface Held {
  watchers: number;
  timer?: ReturnType<typeof setTimeout>;
}

const heldBy = new WeakMap<ApolloClient, Map<string, Held>>();

function retainField(client: ApolloClient, fieldName: string, args: Record<string, unknown>): () => void {
  const all = heldBy.get(client) ?? new Map<string, Held>();
  const key = `${fieldName}(${canonicalStringify(args)})`;
  const held = all.get(key) ?? { watchers: 0 };
  heldBy.set(client, all.set(key, held));
  clearTimeout(held.timer);
  held.watchers += 1;

  function forget(): void {
    all.delete(key);
    client.cache.evict(Object.keys(args).length > 0 ? { fieldName, args } : { fieldName });
    client.cache.gc();
  }
  return () => {
    if (--held.watchers === 0) held.timer = setTimeout(forget, FORGET_AFTER_MS);
  };
}

/** Keeps a query's data while it is on screen. Returns the release. */
export function retainQuery(client: ApolloClient, { query, variables }: AskedQuery): () => void {
  const releases = rootSelectionsOf(query).map(({ name, arguments: args = [] }) => {
    const values = args.map((arg) => [arg.name.value, valueFromASTUntyped(arg.value, variables)] as const);
    return retainField(client, name.value, Object.fromEntries(values));
  });
  return () => releases.forEach((release) => release());
}
