import { CARE_LIMITS } from '../../../contract/care';
import { addDays } from '../../../contract/days';
import { msg } from '../../../contract/message';
import { paced } from '../../../platform/give-way';
import { linesOf } from '../long-text';
import type { Reading } from '../reading';
import type { Task } from '../records';
import type { Row } from '../table';
import { keyOf, type Tables } from './tables';

const HOURS_A_YEAR = 8760;
const ONCE = { repeat: 'ONCE', everyDays: null } as const;

/** `recurring_time` is in hours, whatever unit was typed. A repeating task that is done has stopped. */
function paceOf({ report }: Reading, task: Row): Pick<Task, 'repeat' | 'everyDays'> {
  const hours = Number(task.text('recurring_time'));
  if (!(hours > 0) || task.flag('done')) return ONCE;
  if (hours === HOURS_A_YEAR) return { repeat: 'YEARLY', everyDays: null };
  const everyDays = Math.min(Math.max(1, Math.round(hours / 24)), CARE_LIMITS.everyDays);
  if (everyDays * 24 !== hours) {
    report.add(
      msg(
        'The task {title} came round every {hours, plural, one {hour} other {# hours}}, and now does every {everyDays, plural, one {day} other {# days}}',
        { title: task.text('title'), hours, everyDays },
      ),
    );
  }
  return { repeat: 'INTERVAL', everyDays };
}

export async function readTasks(reading: Reading, { tasks }: Tables): Promise<void> {
  const { garden, report } = reading;
  await paced(tasks.rows, (task) =>
    garden.addTask({
      ...paceOf(reading, task),
      key: keyOf('tasks', task),
      title: task.text('title'),
      note: task.text('description'),
      dueOn: task.day('due_date') ?? null,
      isFinished: task.flag('done') ?? false,
    }),
  );
  if (tasks.rows.length > 0)
    report.add(msg("HortusFox does not export which plant a task is for, so the tasks are the garden's"));
}

export async function readCalendar(
  { garden, report, say, today }: Reading,
  { calendar, calcls }: Tables,
): Promise<void> {
  await paced(calendar.rows, (row) => {
    const [from, till] = [row.day('date_from'), row.day('date_till')];
    // An entry of one day ends at the next midnight, and a longer one at the start of its last day.
    const last = from && till && till > addDays(from, 1) ? till : undefined;
    const ident = row.text('class_name');
    const label = calcls.where('ident', ident)[0]?.text('name');
    const kind = label && !label.startsWith('app.') ? label : ident;
    garden.addTask({
      ...ONCE,
      key: keyOf('calendar', row),
      title: row.text('name'),
      note: linesOf(kind && say(msg('Calendar: {kind}', { kind })), last && say(msg('Until {last}', { last }))),
      dueOn: from ?? null,
      isFinished: (last ?? from ?? today) < today,
    });
  });
  const count = calendar.rows.length;
  if (count > 0) {
    report.add(
      msg(
        '{count, plural, one {# calendar entry is kept as a task} other {# calendar entries are kept as tasks}}. Those in the past are finished',
        { count },
      ),
    );
  }
}
