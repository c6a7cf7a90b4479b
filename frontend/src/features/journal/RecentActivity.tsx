import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { Section } from '../../ui/Section';
import { useIsMobile } from '../../ui/useIsMobile';
import { ActivityList } from './ActivityList';

export function RecentActivity(): ReactElement {
  return (
    <Section
      title={t`Recent activity`}
      action={
        <Button component={Link} to={paths.journal} size="small">
          {t`Journal`}
        </Button>
      }
    >
      <ActivityList lines={useIsMobile() ? 2 : 6} emptyText={t`Care that you log for any plant shows here.`} />
    </Section>
  );
}
