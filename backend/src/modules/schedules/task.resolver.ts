import { Arg, Args, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Day } from '../../contract/days';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, DayScalar, IdArg, InputArg, OptionalArg } from '../../platform/graphql';
import { type Page, pageType } from '../../platform/paging';
import { loadMember } from '../collections/member.service';
import { Member } from '../collections/member.types';
import { loadAssigneeOfPlant } from './assignees';
import { getCalendar, listForecastTasks } from './calendar.service';
import { CareDay } from './calendar.types';
import { Schedule } from './schedule.entity';
import { CalendarArgs, ForecastArgs, ScheduleCareInput, TaskListArgs, UpdateTaskInput } from './schedule.inputs';
import { deleteTasks, scheduleCare, updateTask } from './schedule.service';
import { listTasks, restoreTasks, skipTasks, snoozeTasks } from './task.service';

const TaskPage = pageType('TaskPage', Schedule);

const TaskIdsArg = (): ParameterDecorator =>
  Arg('ids', () => [ID], { description: 'Up to 5,000 tasks.' }) as ParameterDecorator;

@Resolver(() => Schedule)
export class TaskResolver {
  @Query(() => TaskPage, { description: "Each schedule's next task, longest overdue first." })
  tasks(
    @Ctx() ctx: Context,
    @Args() args: TaskListArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<Schedule>> {
    return listTasks(inCollection(ctx, collectionId), args);
  }

  @Query(() => [CareDay], { description: 'What was done and what will be due, day by day.' })
  careCalendar(
    @Ctx() ctx: Context,
    @Args() args: CalendarArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<CareDay[]> {
    return getCalendar(inCollection(ctx, collectionId), args);
  }

  @Query(() => TaskPage, { description: 'The tasks that `careCalendar` counts as due on one day.' })
  forecastTasks(
    @Ctx() ctx: Context,
    @Args() args: ForecastArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<Schedule>> {
    return listForecastTasks(inCollection(ctx, collectionId), args);
  }

  @Mutation(() => [Schedule], {
    description:
      'Gives each plant a schedule. An `INTERVAL` one replaces one of its kind, unless it brings a different note.',
  })
  scheduleCare(@Ctx() ctx: Context, @InputArg(() => ScheduleCareInput) input: ScheduleCareInput): Promise<Schedule[]> {
    return scheduleCare(ctx, input);
  }

  @Mutation(() => Schedule, { description: 'Changes a schedule.' })
  updateTask(
    @Ctx() ctx: Context,
    @IdArg('The task.') id: string,
    @InputArg(() => UpdateTaskInput) input: UpdateTaskInput,
  ): Promise<Schedule> {
    return updateTask(ctx, id, input);
  }

  @Mutation(() => [ID], { description: 'Moves schedules to the bin. The journal stays.' })
  deleteTasks(@Ctx() ctx: Context, @TaskIdsArg() ids: string[]): Promise<string[]> {
    return deleteTasks(ctx, { ids });
  }

  @Mutation(() => [Schedule], { description: 'Puts tasks off, counting from today or their due day if that is later.' })
  snoozeTasks(
    @Ctx() ctx: Context,
    @TaskIdsArg() ids: string[],
    @OptionalArg('days', () => Int, 'From 1, the default, to 365.') days?: number,
    @OptionalArg('from', () => DayScalar, 'Counts from this day instead. A task that is due later stays as it is.')
    from?: Day,
  ): Promise<Schedule[]> {
    return snoozeTasks(ctx, { ids, days, from });
  }

  @Mutation(() => [Schedule], {
    description: 'Moves tasks on as if they were done today, writing nothing in the journal.',
  })
  skipTasks(@Ctx() ctx: Context, @TaskIdsArg() ids: string[]): Promise<Schedule[]> {
    return skipTasks(ctx, { ids });
  }

  @Mutation(() => [Schedule], { description: "Undoes each task's last snooze or skip." })
  restoreTasks(@Ctx() ctx: Context, @TaskIdsArg() ids: string[]): Promise<Schedule[]> {
    return restoreTasks(ctx, { ids });
  }

  @FieldResolver(() => Member, {
    nullable: true,
    description: "Whose task it is: the schedule's assignee, or else that of the nearest location around the plant.",
  })
  async assignee(
    @Ctx() ctx: Context,
    @Root('assigneeId') assigneeId: string | null,
    @Root('plantId') plantId: string,
    @Root('collectionId') collectionId: string,
  ): Promise<Member | undefined> {
    return loadMember(ctx, collectionId, assigneeId ?? (await loadAssigneeOfPlant(ctx, plantId)));
  }
}
