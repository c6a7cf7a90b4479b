import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import { type ReactElement, useState } from 'react';
import { formatDay } from '../../lib/dates';
import { useAfterTap } from '../../lib/useAfterTap';
import { useCanEdit } from '../../lib/useCollection';
import { announce } from '../../ui/announce';
import { ListRow, RowList } from '../../ui/RowList';
import { useAnnounceDeleted } from '../bin/useRestore';
import { ChoreButtons } from '../schedules/ChoreButtons';
import { rhythmWords } from '../schedules/taskWords';
import { useTickedChores } from '../schedules/unsentChores';
import { memberName } from '../sharing/useAssignees';
import { ChoreDialog } from './ChoreDialog';
import { type ChoreFaceFragment, useChoresQuery, useDeleteChoreMutation } from './ground.generated';
import { SectionIfAny, usePaging } from './SectionIfAny';

function ChoreRow({ chore, locationId }: { chore: ChoreFaceFragment; locationId: string | undefined }): ReactElement {
  const { id, title, note, dueOn, repeat, location, assignee } = chore;
  const canEdit = useCanEdit();
  const [isEditing, setEditing] = useState(false);
  const [remove] = useDeleteChoreMutation();
  const announceDeleted = useAnnounceDeleted();
  const onDelete = (): void =>
    announce(
      remove({ variables: { id } }),
      () => announceDeleted(t`Task deleted`, [id]),
      msg`Failed to delete the task`,
    );
  const actions = [
    { label: t`Edit`, onClick: () => setEditing(true) },
    { label: t`Delete`, destructive: true, onClick: onDelete },
  ];
  const facts = [
    dueOn ? formatDay(dueOn) : t`Some day`,
    repeat !== 'ONCE' && rhythmWords(chore),
    location?.id !== locationId && location?.path,
    assignee && memberName(assignee),
  ];
  const detail = (
    <Box component="span" sx={{ whiteSpace: 'pre-line' }}>
      {[facts.filter(Boolean).join(' · '), note].filter(Boolean).join('\n')}
    </Box>
  );
  return (
    <ListRow
      title={
        <Box component="span" sx={{ whiteSpace: 'normal', overflowWrap: 'anywhere' }}>
          {title}
        </Box>
      }
      detail={detail}
    >
      <ChoreButtons chore={chore} actions={canEdit ? actions : []} />
      {isEditing && <ChoreDialog chore={chore} onClose={() => setEditing(false)} />}
    </ListRow>
  );
}

/** Every open chore of a location and those inside it, or of the whole garden. */
export function ChoresSection({ locationId }: { locationId: string | undefined }): ReactElement {
  const paging = usePaging(20);
  const query = useChoresQuery({ variables: { locationId, ...paging.window } });
  const ticked = useAfterTap(useTickedChores());
  return (
    <SectionIfAny
      title={t`Tasks`}
      failure={msg`Failed to fetch tasks`}
      query={query}
      pageOf={(data) => data.chores}
      paging={paging}
    >
      {(chores) => (
        <RowList>
          {chores
            .filter(({ id, repeat }) => repeat !== 'ONCE' || !ticked.get(id))
            .map((chore) => (
              <ChoreRow key={chore.id} chore={chore} locationId={locationId} />
            ))}
        </RowList>
      )}
    </SectionIfAny>
  );
}
