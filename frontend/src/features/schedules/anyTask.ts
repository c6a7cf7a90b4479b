import { t } from '@lingui/core/macro';
import type { GardenTaskFaceFragment } from './gardenTasks.generated';
import type { TaskFaceFragment } from './schedules.generated';

export type AnyTask = TaskFaceFragment | GardenTaskFaceFragment;

export const isOfPlant = (task: AnyTask): task is TaskFaceFragment => 'plant' in task;
export const isOfGarden = (task: AnyTask): task is GardenTaskFaceFragment => !isOfPlant(task);

export const fallsTo = (task: AnyTask, userId: string): boolean =>
  (isOfGarden(task) && task.isForEveryone) || task.assignee?.userId === userId;

/** A frost does not wait, so it goes before what is overdue. */
const urgencyOf = (task: AnyTask): string => (isOfGarden(task) && task.source === 'WEATHER' ? '' : task.dueOn);

export const soonestFirst = (tasks: readonly AnyTask[]): AnyTask[] =>
  tasks.toSorted((a, b) => urgencyOf(a).localeCompare(urgencyOf(b)));

export function placeOf(task: AnyTask): { id: string; path: string } {
  if (isOfPlant(task)) return task.plant.location ?? { id: 'nowhere', path: t`No location` };
  return task.location ?? { id: 'garden', path: t`The garden` };
}
