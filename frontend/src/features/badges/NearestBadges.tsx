import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { Section } from '../../ui/Section';
import { LinesSkeleton } from '../../ui/skeletons';
import { BadgeProgressRow } from './BadgeProgressRow';
import { useMyBadges } from './useMyBadges';

export function NearestBadges({ count = 3 }: { count?: number }): ReactElement | null {
  const { progress, isLoading } = useMyBadges();
  if (!isLoading && progress.length === 0) return null;
  return (
    <Section
      title={t`Nearest badges`}
      action={
        <Button component={Link} to={paths.badges} size="small">
          {t`All badges`}
        </Button>
      }
    >
      <Stack spacing={2}>
        {isLoading && <LinesSkeleton lines={count} />}
        {progress.slice(0, count).map((each) => (
          <BadgeProgressRow key={each.badge.id} progress={each} />
        ))}
      </Stack>
    </Section>
  );
}
