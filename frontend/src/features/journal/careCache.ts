import type { ApolloCache } from '@apollo/client';
import { evictFields, evictPlantFields } from '../../lib/cache';

/** Forgets everything that logging or undoing care can change. */
export function forgetCare(cache: ApolloCache): void {
  evictFields(cache, 'tasks', 'journal', 'yields', 'careCalendar', 'forecastTasks');
  evictPlantFields(cache, 'tasks', 'latestEntries');
}
