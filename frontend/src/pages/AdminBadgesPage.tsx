import { t } from '@lingui/core/macro';
import Add from '@mui/icons-material/Add';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { BadgeAnalytics } from '../features/admin/badges/BadgeAnalytics';
import { BadgeEditor } from '../features/admin/badges/BadgeEditor';
import { usePageTitle } from '../lib/usePageTitle';
import { PageHeader } from '../ui/PageHeader';

export function AdminBadgesPage(): ReactElement {
  usePageTitle(t`Badge Management`);
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      <PageHeader
        title={t`Badge Management`}
        subtitle={t`A new or changed badge counts for everyone at once.`}
        actions={
          <Button variant="contained" startIcon={<Add />} onClick={() => setAdding(true)}>
            {t`New badge`}
          </Button>
        }
      />
      <BadgeAnalytics />
      {isAdding && <BadgeEditor onClose={() => setAdding(false)} />}
    </>
  );
}
