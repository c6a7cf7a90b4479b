import { t } from '@lingui/core/macro';
import AddIcon from '@mui/icons-material/Add';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Link, useMatch, useNavigate } from 'react-router-dom';
import { SourceDialog } from '../features/sources/SourceDialog';
import { SourceList } from '../features/sources/SourceList';
import { paths } from '../lib/paths';
import { usePageTitle } from '../lib/usePageTitle';
import { ForEditors } from '../ui/ForEditors';
import { PageHeader } from '../ui/PageHeader';

/** Also serves /sources/add, where the form is open. */
export function SourcesPage(): ReactElement {
  usePageTitle(t`Plant Sources`);
  const navigate = useNavigate();
  const isAdding = useMatch(paths.addSource) !== null;
  return (
    <>
      <PageHeader
        title={t`Plant Sources`}
        actions={
          <ForEditors>
            <Button component={Link} to={paths.addSource} variant="outlined" startIcon={<AddIcon />}>
              {t`Add Source`}
            </Button>
          </ForEditors>
        }
      />
      <SourceList />
      <ForEditors>
        <SourceDialog open={isAdding} onClose={() => void navigate(paths.sources, { replace: true })} />
      </ForEditors>
    </>
  );
}
