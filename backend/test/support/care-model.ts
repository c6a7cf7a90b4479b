import { addDays, type Day, daysBetween } from '../../src/contract/days';

// The rules of docs/gardeners/care.md, applied slowly: everything is remembered, and each day is asked in turn.

export interface Asked {
  kind: string;
  note: string | null;
  repeat: 'INTERVAL' | 'YEARLY' | 'ONCE';
  everyDays: number | null;
  seasonMonths: number[];
  seasonEveryDays: number | null;
  firstDueOn: Day | null;
}

/** Something done or skipped, and the time that it was for if it named a task. */
interface Deed {
  date: Day;
  meant?: Day;
}

interface Entry extends Deed {
  id: string;
  kind: string;
  note: string | null;
  taskId?: string;
  order: number;
}

interface PutOff {
  skips: Deed[];
  /** `mark` is the last day done for an interval, and otherwise the time that was put off. */
  snooze?: { until: Day; mark: Day };
}

interface ModelTask extends Asked {
  id: string;
  madeOn: Day;
  order: number;
  putOff: PutOff;
  beforeUndo: PutOff;
}

const lastOf = (days: Day[]) => days.toSorted().at(-1) ?? '';

/** One plant's schedules and journal. */
export class CareModel {
  tasks: ModelTask[] = [];
  entries: Entry[] = [];
  private order = 0;

  constructor(public today: Day) {}

  schedule(id: string, asked: Asked) {
    const alike = this.tasks.filter(
      (task) =>
        task.kind === asked.kind &&
        task.repeat === asked.repeat &&
        (asked.repeat === 'INTERVAL' || task.firstDueOn === asked.firstDueOn),
    );
    const takesAny = asked.repeat === 'INTERVAL' && !asked.note && asked.kind !== 'NOTE' && alike.length === 1;
    const old = alike.find((task) => takesAny || task.note === asked.note);
    const until = old && this.snoozedUntil(old);
    const task: ModelTask = { ...asked, id, ...this.freshStart() };
    this.tasks = [...this.tasks.filter((each) => each !== old), task];

    for (const entry of this.countsHistory(task) ? this.entries : []) {
      const isOrphan = entry.taskId && !this.tasks.some((each) => each.id === entry.taskId);
      if (isOrphan && entry.kind === task.kind && (!entry.note || !task.note || entry.note === task.note)) {
        entry.taskId = id;
      }
    }
    if (!old || asked.firstDueOn) return;
    Object.assign(task, { putOff: old.putOff, beforeUndo: old.beforeUndo });
    if (until) this.putOffTo(task, until);
  }

  restart(task: ModelTask, firstDueOn: Day) {
    Object.assign(task, { firstDueOn }, this.freshStart());
  }

  log(id: string, kind: string, date: Day, task?: ModelTask) {
    const named = task && { taskId: task.id, note: task.note, meant: this.meant(task, date) };
    this.entries.push({ id, kind, date, note: null, order: this.order++, ...named });
  }

  snooze(task: ModelTask, days: number) {
    task.beforeUndo = task.putOff;
    this.putOffTo(task, addDays(lastOf([this.today, this.dueOn(task)!]), days));
  }

  skip(task: ModelTask) {
    task.beforeUndo = task.putOff;
    task.putOff = { skips: [...task.putOff.skips, { date: this.today, meant: this.meant(task, this.today) }] };
  }

  dueOn(task: ModelTask): Day | undefined {
    const due = this.unsnoozed(task);
    return due && lastOf([due, this.snoozedUntil(task) ?? '']);
  }

  private freshStart() {
    return { madeOn: this.today, order: this.order++, putOff: { skips: [] }, beforeUndo: { skips: [] } };
  }

  private countsHistory(task: ModelTask) {
    return !task.firstDueOn && task.kind !== 'NOTE';
  }

  private deeds(task: ModelTask): Deed[] {
    const overdueFrom = task.everyDays && task.firstDueOn && task.firstDueOn < task.madeOn ? task.firstDueOn : '';
    const entries = this.entries
      .filter((entry) => entry.kind === task.kind && (entry.order > task.order || this.countsHistory(task)))
      .filter((entry) => (entry.taskId ? entry.taskId === task.id : task.kind !== 'NOTE' && entry.date >= overdueFrom));
    return [...entries, ...task.putOff.skips];
  }

  private meant(task: ModelTask, date: Day) {
    const due = this.dueOn(task) ?? task.firstDueOn!;
    return task.repeat === 'YEARLY' && due !== task.firstDueOn && daysBetween(date, due) > 183 ? date : due;
  }

  private unsnoozed(task: ModelTask): Day | undefined {
    const deeds = this.deeds(task);
    const first = task.firstDueOn ?? task.madeOn;
    if (task.repeat !== 'INTERVAL') {
      const years = Array.from({ length: task.repeat === 'ONCE' ? 1 : 40 }, (_, index) => parseInt(first) + index);
      return years
        .map((year) => year + first.slice(4))
        .find((day) => !deeds.some(({ date, meant = '' }) => daysBetween(date, day) <= 14 || meant >= day));
    }
    const done = lastOf(deeds.map(({ date }) => date));
    for (let day = done >= task.madeOn || done >= first ? done : first; ; day = addDays(day, 1)) {
      const wait = task.seasonMonths.includes(Number(day.slice(5, 7))) ? task.seasonEveryDays : task.everyDays;
      if (wait !== null && (!done || daysBetween(done, day) >= wait)) return day;
    }
  }

  private mark(task: ModelTask): Day {
    return task.repeat === 'INTERVAL' ? lastOf(this.deeds(task).map(({ date }) => date)) : (this.unsnoozed(task) ?? '');
  }

  private putOffTo(task: ModelTask, until: Day) {
    task.putOff = { ...task.putOff, snooze: { until, mark: this.mark(task) } };
  }

  private snoozedUntil(task: ModelTask) {
    const { snooze } = task.putOff;
    if (!snooze) return undefined;
    const holds = task.repeat === 'INTERVAL' ? this.mark(task) <= snooze.mark : this.mark(task) === snooze.mark;
    return holds ? snooze.until : undefined;
  }
}
