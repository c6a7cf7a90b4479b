import type { Day } from '../../contract/days';
import { rows, sql } from '../../platform/database/sql';
import type { TaskSource } from '../../platform/task-source';
import { rhythmOf } from './chore-store';
import type { Chore } from './chore.entity';

export const choreTasks: TaskSource = {
  name: 'CHORE',
  async openTasks(ctx, collectionId, dueBy) {
    const chores = await rows<Chore & { dueOn: Day }>(
      ctx,
      sql`SELECT * FROM chore WHERE collection_id = ${collectionId} AND NOT is_finished AND due_on <= ${dueBy ?? 'infinity'}`,
    );
    return chores.map((chore) => {
      const { id, title, note, dueOn, locationId, assigneeId } = chore;
      const path = `/locations/${locationId ?? 'garden'}`;
      return { id, title, note, dueOn, locationId, assigneeId, path, rhythm: rhythmOf(chore, dueOn) };
    });
  },
};
