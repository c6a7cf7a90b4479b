import { CARE_WORDS } from '@contract/care';
import { type Day, daysBetween } from '@contract/days';
import type { Rhythm } from '@contract/due-days';
import { plural, t } from '@lingui/core/macro';
import { formatShortDay, monthName, relativeDay } from '../../lib/dates';
import { say } from '../../lib/language';
import type { TaskRhythmFragment } from './schedules.generated';

/** A reminder is known by its note. */
export function taskTitle({ kind, note }: TaskRhythmFragment): string {
  if (kind === 'NOTE' && note) return note;
  const care = say(CARE_WORDS[kind].todo);
  return note ? t`${care}: ${note}` : care;
}

export function dueWords(dueOn: Day, today: Day): string {
  const late = daysBetween(dueOn, today);
  return late > 0
    ? plural(late, { one: '# day overdue', other: '# days overdue' })
    : t`due ${{ when: relativeDay(dueOn, today) }}`;
}

const everyWords = (days: number): string => plural(days, { 1: 'every day', other: 'every # days' });

export function rhythmWords(task: Omit<Rhythm, 'firstDueOn'> & { firstDueOn: Day | null }): string {
  if (task.repeat === 'YEARLY' && task.firstDueOn) return t`every year on ${{ date: formatShortDay(task.firstDueOn) }}`;
  if (!task.everyDays) return t`once`;
  if (task.seasonMonths.length === 0) return everyWords(task.everyDays);
  const [usually, months] = [everyWords(task.everyDays), task.seasonMonths.map(monthName).join(', ')];
  if (!task.seasonEveryDays) return t`${usually}; paused in ${months}`;
  return t`${usually}; ${{ inSeason: everyWords(task.seasonEveryDays) }} in ${months}`;
}
