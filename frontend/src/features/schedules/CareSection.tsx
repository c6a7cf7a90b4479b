import { TENDED_STATUSES } from '@contract/care';
import type { PlantStatus } from '@contract/vocabulary';
import { capitalised } from '@contract/wording';
import { msg, t } from '@lingui/core/macro';
import AddIcon from '@mui/icons-material/Add';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { relativeDay } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { useCanEdit } from '../../lib/useCollection';
import { useToday } from '../../lib/useViewer';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { ErrorPanel } from '../../ui/panels';
import { ListRow, RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';
import { LinesSkeleton } from '../../ui/skeletons';
import { afterCare, useUnshownCare } from '../journal/unsentCare';
import { useAnnounceDeleted } from '../bin/useRestore';
import { memberName } from '../sharing/useAssignees';
import { CareSuggestions } from './CareSuggestions';
import { ScheduleDialog } from './ScheduleDialog';
import { type TaskRhythmFragment, useDeleteTasksMutation, usePlantCareQuery } from './schedules.generated';
import { dueWords, rhythmWords, taskTitle } from './taskWords';

/** A plant's schedules, and what the catalogue suggests for it. */
export function CareSection({ plantId, status }: { plantId: string; status: PlantStatus }): ReactElement {
  const today = useToday();
  const isTended = TENDED_STATUSES.includes(status);
  const canSchedule = useCanEdit() && isTended;
  const { data, previousData, error, refetch } = usePlantCareQuery({ variables: { id: plantId } });
  const [deleteTasks] = useDeleteTasksMutation();
  const announceDeleted = useAnnounceDeleted();
  const [dialog, setDialog] = useState<{ editing?: TaskRhythmFragment }>();
  const plant = (data ?? previousData)?.plant;

  const care = useUnshownCare();
  const tasks = plant?.tasks.flatMap((task) => afterCare(task, plantId, care, today) ?? []);

  const remove = ({ id }: TaskRhythmFragment): void =>
    announce(
      deleteTasks({ variables: { ids: [id] } }),
      () => announceDeleted(t`Schedule deleted`, [id]),
      msg`Failed to delete the schedule`,
    );

  function detailOf(task: TaskRhythmFragment): string {
    const last = task.kind === 'NOTE' ? undefined : plant?.latestEntries.find(({ kind }) => kind === task.kind);
    const parts = [
      rhythmWords(task),
      dueWords(task.dueOn, today),
      last && t`last done ${{ when: relativeDay(last.date, today) }}`,
      task.assignee && memberName(task.assignee),
    ];
    return capitalised(parts.filter(Boolean).join(' · '));
  }

  const add = (
    <Button size="small" startIcon={<AddIcon />} onClick={() => setDialog({})}>
      {t`Add schedule`}
    </Button>
  );
  const nothing =
    tasks?.length === 0 && (isTended ? t`Nothing is scheduled.` : t`This plant asks for nothing any more.`);
  return (
    <Section title={t`Care`} action={canSchedule && add} whenEmpty={!plant?.variety && nothing}>
      {!plant &&
        (error ? (
          <ErrorPanel message={errorMessage(error, msg`Failed to fetch tasks`)} onRetry={refetch} />
        ) : (
          <LinesSkeleton />
        ))}
      {nothing && plant?.variety && <Typography color="textSecondary">{nothing}</Typography>}
      <RowList>
        {tasks?.map((task) => (
          <ListRow key={task.id} title={taskTitle(task)} detail={detailOf(task)}>
            {canSchedule && (
              <ActionMenu
                label={t`Actions for the schedule ${{ title: taskTitle(task) }}`}
                actions={[
                  { label: t`Edit`, onClick: () => setDialog({ editing: task }) },
                  { label: t`Delete`, destructive: true, onClick: () => remove(task) },
                ]}
              />
            )}
          </ListRow>
        ))}
      </RowList>
      {plant?.variety && (
        <CareSuggestions
          plantId={plantId}
          variety={plant.variety}
          offersSchedule={
            canSchedule && !plant.tasks.some(({ kind, repeat }) => kind === 'WATER' && repeat === 'INTERVAL')
          }
        />
      )}
      {dialog && <ScheduleDialog plantIds={[plantId]} {...dialog} onClose={() => setDialog(undefined)} />}
    </Section>
  );
}
