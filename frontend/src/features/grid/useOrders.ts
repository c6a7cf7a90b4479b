import { useApolloClient } from '@apollo/client/react';
import { MAX_COUNT } from '@contract/limits';
import { useState } from 'react';
import type { PlantFilter, PlantSort } from '../../lib/schema.generated';
import { MatchingPlantIdsDocument } from '../plants/plants.generated';
import { useFetching } from './useFetching';

/** A run of rows: the whole list, or one open group. */
export interface Section {
  key: string;
  filter: PlantFilter;
  /** How many times 5,000 rows are wanted. */
  parts: number;
}

interface Order {
  question: string;
  ids: string[];
  error?: unknown;
}

interface Orders {
  idsOf: (key: string) => string[] | undefined;
  isOutdated: boolean;
  error: unknown;
}

/**
 * The plants of each section, in order. They are asked for again only when the question or `round` changes, so that a
 * row does not move or vanish as it is edited.
 */
export function useOrders(sections: Section[], sort: PlantSort, round: number): Orders {
  const client = useApolloClient();
  const [orders, setOrders] = useState<ReadonlyMap<string, Order>>(new Map());
  const questionOf = ({ key, filter, parts }: Section): string => JSON.stringify([key, filter, parts, sort, round]);
  const unanswered = sections.filter((section) => orders.get(section.key)?.question !== questionOf(section));

  async function fetchOrder(section: Section): Promise<[key: string, order: Order]> {
    const order: Order = { question: questionOf(section), ids: [] };
    try {
      for (let part = 0; part < section.parts; part++) {
        const variables = { filter: section.filter, sort, offset: part * MAX_COUNT.bulkIds };
        const { data } = await client.query({ query: MatchingPlantIdsDocument, variables, fetchPolicy: 'no-cache' });
        order.ids = [...new Set([...order.ids, ...(data?.plantIds ?? [])])];
      }
      return [section.key, order];
    } catch (error) {
      return [section.key, { ...order, error, ids: orders.get(section.key)?.ids ?? [] }];
    }
  }
  useFetching(
    unanswered.map(questionOf).join() || undefined,
    () => Promise.all(unanswered.map(fetchOrder)),
    (answers) => setOrders((current) => new Map([...current, ...answers])),
  );

  return {
    idsOf: (key) => orders.get(key)?.ids,
    isOutdated: unanswered.length > 0,
    error: unanswered.length > 0 ? undefined : sections.map(({ key }) => orders.get(key)?.error).find(Boolean),
  };
}
