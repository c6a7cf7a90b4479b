import { CARE_WORDS } from '@contract/care';
import { type Day, daysBetween } from '@contract/days';
import { counted } from '@contract/wording';
import { formatShortDay, monthName, relativeDay } from '../../lib/dates';
import { say } from '../../lib/language';
import type { TaskRhythmFragment } from './schedules.generated';

/** A reminder is known by its note. */
export function taskTitle({ kind, note }: TaskRhythmFragment): string {
  if (kind === 'NOTE' && note) return note;
  return note ? `${say(CARE_WORDS[kind].todo)}: ${note}` : say(CARE_WORDS[kind].todo);
}

export function dueWords(dueOn: Day, today: Day): string {
  const late = daysBetween(dueOn, today);
  return late > 0 ? `${counted(late, 'day')} overdue` : `due ${relativeDay(dueOn, today)}`;
}

export const everyWords = (days: number): string => (days === 1 ? 'every day' : `every ${days} days`);

export function rhythmWords(task: TaskRhythmFragment): string {
  if (task.repeat === 'YEARLY') return `every year on ${formatShortDay(task.firstDueOn)}`;
  if (!task.everyDays) return 'once';
  if (task.seasonMonths.length === 0) return everyWords(task.everyDays);
  const inSeason = task.seasonEveryDays ? everyWords(task.seasonEveryDays) : 'paused';
  return `${everyWords(task.everyDays)}; ${inSeason} in ${task.seasonMonths.map(monthName).join(', ')}`;
}
