import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { dayInWords } from '../../lib/dates';
import { plantCount } from '../../lib/plantCount';
import { useToday } from '../../lib/useViewer';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { ForEditors } from '../../ui/ForEditors';
import { ListRow, RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';
import { useAnnounceDeleted } from '../bin/useRestore';
import { announceLogged, careLabel, LOG_FAILED } from '../journal/announceLogged';
import { useUnshownCare } from '../journal/unsentCare';
import { useLogCare } from '../journal/useLogCare';
import { useDeleteTasksMutation } from '../schedules/schedules.generated';
import type { ProblemDetailsFragment } from './health.generated';

type Round = ProblemDetailsFragment['rounds'][number];

function RoundRow({ round: { note, dueOn, taskIds, plantIds } }: { round: Round }): ReactElement {
  const logCare = useLogCare();
  const [deleteTasks] = useDeleteTasksMutation();
  const announceDeleted = useAnnounceDeleted();
  const [name, plants] = [note ?? t`Treat`, plantCount(plantIds.length)];

  function done(): void {
    const label = careLabel('TREAT', plantIds.length, plants);
    const logging = logCare({ kind: 'TREAT', plantIds, taskIds, skipDone: true }, label);
    announce(
      logging.then((logged) => announceLogged(label, logged)),
      () => undefined,
      LOG_FAILED,
    );
  }
  const callOff = (): void =>
    announce(
      deleteTasks({ variables: { ids: taskIds } }),
      () => announceDeleted(t`Treatment called off`, taskIds),
      msg`Failed to delete the schedule`,
    );

  return (
    <ListRow title={name} detail={`${dayInWords(dueOn, useToday())} · ${plants}`}>
      <ForEditors andCarers>
        <Button size="small" aria-label={t`Done: ${name}`} onClick={done}>
          {t({ message: 'Done', context: 'a task' })}
        </Button>
      </ForEditors>
      <ForEditors>
        <ActionMenu subject={name} actions={[{ label: t`Call off`, onClick: callOff, destructive: true }]} />
      </ForEditors>
    </ListRow>
  );
}

export function RoundsSection({ rounds }: { rounds: readonly Round[] }): ReactElement | null {
  const done = new Set(useUnshownCare().flatMap(({ taskIds }) => taskIds ?? []));
  const toDo = rounds.filter(({ taskIds }) => taskIds.some((id) => !done.has(id)));
  if (toDo.length === 0) return null;
  return (
    <Section title={t`Treatments to come`}>
      <RowList>
        {toDo.map((round) => (
          <RoundRow key={`${round.dueOn} ${round.note}`} round={round} />
        ))}
      </RowList>
    </Section>
  );
}
