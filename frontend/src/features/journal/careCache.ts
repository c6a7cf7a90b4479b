import type { ApolloCache } from '@apollo/client';
import { evictFields } from '../../lib/cache';

/** Forgets everything that logging or undoing care can change. */
export function forgetCare(cache: ApolloCache): void {
  evictFields(cache, 'tasks', 'journal', 'yields', 'careCalendar');
}
