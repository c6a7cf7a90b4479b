import { msg, t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { dayInWords } from '../../lib/dates';
import { useHasRole } from '../../lib/useCollection';
import { useToday } from '../../lib/useViewer';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { useAnnounceDeleted } from '../bin/useRestore';
import { Timeline, TimelineRow } from '../journal/TimelineRow';
import {
  type LocationNotesQueryVariables,
  type NoteFaceFragment,
  useDeleteLocationNoteMutation,
  useLocationNotesQuery,
} from './ground.generated';
import { NoteDialog } from './NoteDialog';
import { SectionIfAny, usePaging } from './SectionIfAny';

function NoteRow({ entry }: { entry: NoteFaceFragment }): ReactElement {
  const { id, note, date, isChore, isMine, location, authorName } = entry;
  const when = dayInWords(date, useToday());
  const mayChange = useHasRole(isMine ? 'CARER' : 'EDITOR');
  const [isEditing, setEditing] = useState(false);
  const [remove] = useDeleteLocationNoteMutation();
  const announceDeleted = useAnnounceDeleted();
  const onDelete = (): void =>
    announce(
      remove({ variables: { id } }),
      () => announceDeleted(t`Note deleted`, [id]),
      msg`Failed to delete the note`,
    );
  const actions = [
    { label: t`Edit`, onClick: () => setEditing(true) },
    { label: t`Delete`, destructive: true, onClick: onDelete },
  ];
  const place = location?.path ?? t`The garden`;
  const title = isChore ? t`Done: ${{ title: note }}` : place;
  return (
    <TimelineRow
      kind={isChore ? 'STATUS' : 'NOTE'}
      title={title}
      caption={[when, isChore && place, !isMine && authorName].filter(Boolean).join(' · ')}
      action={mayChange && <ActionMenu subject={`${title}, ${when}`} actions={actions} />}
    >
      {!isChore && <Typography sx={{ whiteSpace: 'pre-line' }}>{note}</Typography>}
      {isEditing && <NoteDialog editing={entry} onClose={() => setEditing(false)} />}
    </TimelineRow>
  );
}

interface NotesSectionProps {
  title: string;
  filter: Omit<LocationNotesQueryVariables, 'limit' | 'offset'>;
}

/** The journal of locations and the garden, with the chores that were done. */
export function NotesSection({ title, filter }: NotesSectionProps): ReactElement {
  const paging = usePaging(10);
  const query = useLocationNotesQuery({ variables: { ...filter, ...paging.window } });
  return (
    <SectionIfAny
      title={title}
      failure={msg`Failed to load the notes`}
      query={query}
      pageOf={(data) => data.locationNotes}
      paging={paging}
    >
      {(notes) => (
        <Timeline>
          {notes.map((entry) => (
            <NoteRow key={entry.id} entry={entry} />
          ))}
        </Timeline>
      )}
    </SectionIfAny>
  );
}
