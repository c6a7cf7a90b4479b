import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { Section } from '../../ui/Section';
import { LinesSkeleton } from '../../ui/skeletons';
import { BadgeList } from '../badges/BadgeList';
import { useMyBadges } from '../badges/useMyBadges';

export function BadgesSection(): ReactElement {
  const { earned, isLoading } = useMyBadges();
  const allBadges = (
    <Button component={Link} to={paths.badges} size="small">
      {t`All badges`}
    </Button>
  );
  return (
    <Section title={t`Badges`} action={allBadges}>
      {isLoading && <LinesSkeleton lines={1} />}
      {!isLoading && earned.length === 0 && <Typography color="textSecondary">{t`No badges earned yet`}</Typography>}
      <BadgeList badges={earned} />
    </Section>
  );
}
