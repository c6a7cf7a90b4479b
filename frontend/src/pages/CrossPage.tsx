import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router-dom';
import { CrossActions } from '../features/crosses/CrossActions';
import { type CrossDetailsFragment, useCrossByIdQuery } from '../features/crosses/crosses.generated';
import { CrossParents } from '../features/crosses/CrossParents';
import { crossSummary } from '../features/crosses/CrossRows';
import { SeedlingsSection } from '../features/crosses/SeedlingsSection';
import { paths } from '../lib/paths';
import { usePageTitle } from '../lib/usePageTitle';
import { PageHeader } from '../ui/PageHeader';
import { RecordLoader } from '../ui/RecordLoader';
import { Section } from '../ui/Section';

function CrossScreen({ cross }: { cross: CrossDetailsFragment }): ReactElement {
  usePageTitle(cross.formula);
  return (
    <>
      <PageHeader
        title={cross.formula}
        subtitle={crossSummary(cross)}
        back={{ to: paths.crosses, label: t`Crosses` }}
        actions={<CrossActions cross={cross} />}
      />
      <Stack spacing={2.5}>
        {cross.note && <Typography sx={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{cross.note}</Typography>}
        <Section title={t`Parents`}>
          <CrossParents cross={cross} />
        </Section>
        <SeedlingsSection crossId={cross.id} />
      </Stack>
    </>
  );
}

export function CrossPage(): ReactElement {
  const { id = '' } = useParams();
  const query = useCrossByIdQuery({ variables: { id } });
  const action = <Button component={Link} to={paths.crosses} variant="contained">{t`Crosses`}</Button>;
  return (
    <RecordLoader
      id={id}
      record={(query.data ?? query.previousData)?.cross}
      query={query}
      missing={{ title: t`Cross not found`, action }}
      failure={msg`Failed to load the crosses`}
    >
      {(cross) => <CrossScreen key={id} cross={cross} />}
    </RecordLoader>
  );
}
