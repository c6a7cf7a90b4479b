import { msg, plural, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router-dom';
import { AffectedSection } from '../features/health/AffectedSection';
import { type ProblemDetailsFragment, useProblemByIdQuery } from '../features/health/health.generated';
import { ProblemActions } from '../features/health/ProblemActions';
import { problemSummary } from '../features/health/ProblemRows';
import { RoundsSection } from '../features/health/RoundsSection';
import { ActivityList } from '../features/journal/ActivityList';
import { EntryPhotos } from '../features/journal/EntryPhotos';
import { paths } from '../lib/paths';
import { usePageTitle } from '../lib/usePageTitle';
import { Columns } from '../ui/Columns';
import { PageHeader } from '../ui/PageHeader';
import { RecordLoader } from '../ui/RecordLoader';
import { Section } from '../ui/Section';

function ProblemScreen({ problem }: { problem: ProblemDetailsFragment }): ReactElement {
  const { id, name, note, rounds, photos } = problem;
  usePageTitle(name);
  const earlier = photos.total - photos.items.length;
  return (
    <>
      <PageHeader
        title={name}
        subtitle={problemSummary(problem)}
        back={{ to: paths.problems, label: t`Health` }}
        actions={<ProblemActions problem={problem} />}
      />
      {note && <Typography sx={{ mb: 3, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{note}</Typography>}
      <Columns aside={<AffectedSection problem={problem} />}>
        <RoundsSection rounds={rounds} />
        <Section title={t`Treatments and notes`}>
          <ActivityList
            filter={{ problemId: id }}
            emptyText={t`Treatments, notes and photos of these plants gather here while the problem lasts.`}
          />
        </Section>
        {photos.total > 0 && (
          <Section title={t`Photos`}>
            <EntryPhotos photos={photos.items} />
            {earlier > 0 && (
              <Typography color="textSecondary">
                {plural({ count: earlier }, { one: 'and # more', other: 'and # more' })}
              </Typography>
            )}
          </Section>
        )}
      </Columns>
    </>
  );
}

export function ProblemPage(): ReactElement {
  const { id = '' } = useParams();
  const query = useProblemByIdQuery({ variables: { id } });
  const action = <Button component={Link} to={paths.problems} variant="contained">{t`Health`}</Button>;
  return (
    <RecordLoader
      id={id}
      record={(query.data ?? query.previousData)?.problem}
      query={query}
      missing={{ title: t`Problem not found`, action }}
      failure={msg`Failed to load the problems`}
    >
      {(problem) => <ProblemScreen key={id} problem={problem} />}
    </RecordLoader>
  );
}
