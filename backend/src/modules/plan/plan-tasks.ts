import { planTaskId, stepTitle } from '../../contract/plan';
import { sql } from '../../platform/database/sql';
import type { DatedTask, TaskSource } from '../../platform/task-source';
import { stepsNow } from './outcome';
import { plannedSowingsOf } from './plan-store';

export const planTasks: TaskSource = {
  name: 'PLAN',
  async openTasks(ctx, collectionId, dueBy) {
    const where = sql`NOT is_dropped AND harvest_began_on IS NULL AND sow_on <= ${dueBy ?? 'infinity'}`;
    const tasks = (await plannedSowingsOf(ctx, collectionId, where)).map(async (sowing): Promise<DatedTask[]> => {
      const { id, name, note, locationId } = sowing;
      return (await stepsNow(ctx, sowing))
        .filter(({ isOpen, dueOn }) => isOpen && (!dueBy || dueOn <= dueBy))
        .map(({ step, dueOn }) => ({
          id: planTaskId(id, step),
          title: stepTitle(step, name),
          path: `/plan/sowings/${id}`,
          note,
          dueOn,
          locationId,
        }));
    });
    return (await Promise.all(tasks)).flat();
  },
};
