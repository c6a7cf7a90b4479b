import type { CareKind } from '@contract/care';
import { FAILED } from '@contract/messages';
import { msg, plural, t } from '@lingui/core/macro';
import { errorMessage } from '../../lib/errors';
import { writesAreShown } from '../../lib/freshness';
import { say } from '../../lib/language';
import { useAfterTap } from '../../lib/useAfterTap';
import { useToday } from '../../lib/useViewer';
import type { Action } from '../../ui/ActionMenu';
import { toast } from '../../ui/toasts';
import { useSelection } from '../../ui/useSelection';
import { announceLogged, careLabel, LOG_FAILED } from '../journal/announceLogged';
import { afterCare, useUnshownCare } from '../journal/unsentCare';
import { useLogCare } from '../journal/useLogCare';
import { sowRequests, useOpensSowing } from '../plants/sowRequests';
import {
  type TaskFaceFragment,
  useRestoreTasksMutation,
  useSkipTasksMutation,
  useSnoozeTasksMutation,
} from './schedules.generated';

type Tasks = readonly TaskFaceFragment[];

export interface TaskActions {
  /** False once it is dealt with here and the finger has lifted, whether or not the server knows yet. */
  isShown: (task: TaskFaceFragment) => boolean;
  complete: (kind: CareKind, tasks: Tasks) => void;
  skip: (tasks: Tasks) => void;
  deferrals: (tasks: Tasks) => Action[];
}

export const SNOOZES = [
  { label: msg`Snooze a day`, days: 1 },
  { label: msg`Snooze 3 days`, days: 3 },
  { label: msg`Snooze a week`, days: 7 },
];

const plantIdsOf = (tasks: Tasks): string[] => [...new Set(tasks.map((task) => task.plant.id))];

const subjectOf = (tasks: Tasks): [count: number, name: string] => [
  plantIdsOf(tasks).length,
  tasks[0]?.plant.displayName ?? '',
];

export function useTaskActions(): TaskActions {
  const today = useToday();
  const logCare = useLogCare();
  const opensSowing = useOpensSowing();
  const [snooze] = useSnoozeTasksMutation();
  const [skipTasks] = useSkipTasksMutation();
  const [restore] = useRestoreTasksMutation();
  const deferred = useSelection();
  const care = useUnshownCare();
  const [shownDeferred, shownCare] = [useAfterTap(deferred.ids), useAfterTap(care)];

  function isDue(task: TaskFaceFragment, given = care, putOff = deferred.ids): boolean {
    const after = afterCare(task, task.plant.id, given, today);
    return after !== undefined && after.dueOn <= today && !putOff.has(task.id);
  }

  function complete(kind: CareKind, shown: Tasks): void {
    const due = shown.filter((task) => isDue(task));
    const sowings = due.filter((task) => opensSowing(kind, task.plant));
    if (sowings.length > 0) sowRequests.set(sowings.map(({ id, plant }) => ({ packetId: plant.id, taskId: id })));
    const tasks = due.filter((task) => !sowings.includes(task));
    if (tasks.length === 0) return;
    const label = careLabel(kind, ...subjectOf(tasks));
    logCare({ kind, plantIds: plantIdsOf(tasks), taskIds: tasks.map((task) => task.id), skipDone: true }, label).then(
      (logged) => announceLogged(label, logged),
      (error: unknown) => toast.error(errorMessage(error, LOG_FAILED)),
    );
  }

  function defer(tasks: Tasks, done: string, change: (ids: string[]) => Promise<unknown>): void {
    const ids = tasks.map((task) => task.id);
    deferred.set(ids, true);
    void change(ids)
      .then(() => announceLogged(done, { undo: () => restore({ variables: { ids } }) }))
      .then(writesAreShown, (error: unknown) => toast.error(errorMessage(error, FAILED.changeTask)))
      .then(() => deferred.set(ids, false));
  }

  function skip(tasks: Tasks): void {
    const [count, name] = subjectOf(tasks);
    const skipped = plural(count, { 1: `Skipped ${name}`, other: 'Skipped # plants' });
    defer(tasks, skipped, (ids) => skipTasks({ variables: { ids } }));
  }

  function deferrals(tasks: Tasks): Action[] {
    const [count, name] = subjectOf(tasks);
    const snoozed = plural(count, { 1: `Snoozed ${name}`, other: 'Snoozed # plants' });
    return [
      ...SNOOZES.map(({ label, days }) => ({
        label: say(label),
        onClick: () => defer(tasks, snoozed, (ids) => snooze({ variables: { ids, days, from: today } })),
      })),
      { label: t`Skip this time`, onClick: () => skip(tasks) },
    ];
  }

  return { isShown: (task) => isDue(task, shownCare, shownDeferred), complete, skip, deferrals };
}
