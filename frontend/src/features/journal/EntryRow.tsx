import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { dayInWords } from '../../lib/dates';
import { paths } from '../../lib/paths';
import { useToday } from '../../lib/useViewer';
import { ForEditors } from '../../ui/ForEditors';
import { EntryActions } from './EntryActions';
import { EntryPhotos } from './EntryPhotos';
import { entryTitle } from './entryWords';
import type { EntryDetailsFragment } from './journal.generated';
import { TimelineRow } from './TimelineRow';

export function EntryRow({ entry, namesPlant }: { entry: EntryDetailsFragment; namesPlant?: boolean }): ReactElement {
  const plantLink = (
    <Link component={RouterLink} to={paths.plant(entry.plant.id)}>
      {entry.plant.displayName}
    </Link>
  );
  return (
    <TimelineRow
      kind={entry.kind}
      title={
        <>
          {entryTitle(entry)}
          {namesPlant && <>: {plantLink}</>}
        </>
      }
      caption={[dayInWords(entry.date, useToday()), entry.authorName].filter(Boolean).join(' · ')}
      action={
        <ForEditors andCarers={entry.isMine}>
          <EntryActions entry={entry} />
        </ForEditors>
      }
    >
      {entry.note && <Typography sx={{ mt: 0.5, whiteSpace: 'pre-wrap' }}>{entry.note}</Typography>}
      <EntryPhotos photos={entry.photos} />
    </TimelineRow>
  );
}
