import type { CareKind, JournalKind } from './care';
import { addDays, type Day, daysBetween } from './days';
import { dueAfter, latest, type Rhythm } from './due-days';
import { foldText } from './text';

/** How long before its day a yearly or one-off task is settled by an entry that does not name it. */
const DAYS_EARLY = 14;
const HALF_A_YEAR = 183;

export interface Task extends Rhythm {
  id: string;
  kind: CareKind;
  dueOn: Day;
  /** Set if it is a round of a problem's treatment. */
  affectedPlantId?: string | null | undefined;
}

export interface Care {
  kind: JournalKind;
  date: Day;
  /** The tasks that it names. */
  taskIds?: readonly string[] | null | undefined;
}

/** Whether care that was given to a task's plant has any bearing on the task. */
export function bearsOn({ kind, taskIds }: Omit<Care, 'date'>, task: Pick<Task, 'id' | 'kind'>): boolean {
  return kind === task.kind && (taskIds?.length ? taskIds.includes(task.id) : kind !== 'NOTE');
}

/** The time that Done or Skip on `date` is for. From an old screen, it must not use up next year's. */
export function dayMeant({ repeat, firstDueOn, dueOn }: Rhythm & Pick<Task, 'dueOn'>, date: Day): Day {
  return repeat === 'YEARLY' && dueOn !== firstDueOn && daysBetween(date, dueOn) > HALF_A_YEAR ? date : dueOn;
}

/** The last day that is dealt with by care on `date`. `meant` is the `dayMeant`, if the care names the task. */
export function settledThrough({ repeat, affectedPlantId }: Task, date: Day, meant: Day | null): Day {
  if (repeat === 'INTERVAL') return date;
  // The rounds of a treatment lie close together, and one spraying must not count for the next too.
  return latest(addDays(date, affectedPlantId ? 0 : DAYS_EARLY), meant);
}

/**
 * When a task is next due once this care is logged for its plant, or null if that finishes it. It is for a client that
 * has no journal to hand, and so takes care that is dated before `today` never to bring a task forward.
 */
export function dueAfterCare(task: Task, care: Care, today: Day): Day | null {
  if (!bearsOn(care, task)) return task.dueOn;
  const meant = care.taskIds?.length ? dayMeant(task, care.date) : null;
  const due = dueAfter(task, settledThrough(task, care.date, meant));
  return due && (task.repeat === 'INTERVAL' && care.date >= today ? due : latest(due, task.dueOn));
}

export type Sameness = Pick<Task, 'kind' | 'repeat' | 'firstDueOn'> & { note: string | null };

/**
 * Which of a plant's schedules a new one replaces: the one that asks for the same thing, with the same note. An
 * interval with no note also replaces the only interval of its kind.
 */
export function replacedBy<T extends Sameness>(added: Sameness, existing: readonly T[]): T | undefined {
  const isInterval = added.repeat === 'INTERVAL';
  const alike = existing.filter(
    ({ kind, repeat, firstDueOn }) =>
      kind === added.kind && repeat === added.repeat && (isInterval || firstDueOn === added.firstDueOn),
  );
  if (isInterval && !added.note && added.kind !== 'NOTE' && alike.length === 1) return alike[0];
  return alike.find(({ note }) => foldText(note ?? '') === foldText(added.note ?? ''));
}
