import type { Day } from '../contract/days';
import type { Rhythm } from '../contract/due-days';
import type { Message } from '../contract/message';
import type { Context } from './context';

/** Something to do on a day that belongs to no plant. */
export interface DatedTask {
  /** Unique on the server and the same from day to day, since a calendar app knows the task by it. */
  id: string;
  /** A gardener's own words, or a message such as `Sow {crop}`. */
  title: string | Message;
  note?: string | null;
  dueOn: Day;
  /** How it comes round, unless it is due only once. */
  rhythm?: Rhythm;
  /** Null for the garden as a whole. */
  locationId: string | null;
  /** Without one, it falls to whoever looks after its location. */
  assigneeId?: string | null;
  /** A warning, which also reaches those who ask for only their own tasks. */
  isForEveryone?: boolean;
  /** Its page in the web app, such as `/locations/garden`. */
  path: string;
}

/** Puts a module's tasks into Today, the calendar, the feed and the daily email. */
export interface TaskSource {
  /** What `GardenTask.source` gives, such as `CHORE`. */
  name: string;
  /** Those not yet done that are due by the day, overdue ones included, or all of them without one. Checks no access. */
  openTasks(ctx: Context, collectionId: string, dueBy: Day | undefined): Promise<DatedTask[]>;
}
