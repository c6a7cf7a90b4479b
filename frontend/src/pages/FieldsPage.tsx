import { msg, t } from '@lingui/core/macro';
import AddIcon from '@mui/icons-material/Add';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { FieldDialog } from '../features/fields/FieldDialog';
import { useFieldsInUseQuery } from '../features/fields/fieldEditing.generated';
import { FieldList } from '../features/fields/FieldList';
import { NumberingSection } from '../features/fields/NumberingSection';
import { StarterSets } from '../features/fields/StarterSets';
import { errorMessage } from '../lib/errors';
import { paths } from '../lib/paths';
import { useCollections } from '../lib/useCollection';
import { usePageTitle } from '../lib/usePageTitle';
import { Columns } from '../ui/Columns';
import { PageHeader } from '../ui/PageHeader';
import { ErrorPanel } from '../ui/panels';
import { Section } from '../ui/Section';
import { LinesSkeleton } from '../ui/skeletons';

export function FieldsPage(): ReactElement {
  usePageTitle(t`Fields`);
  const { data, previousData, error, refetch } = useFieldsInUseQuery();
  const fields = (data ?? previousData)?.fields;
  const [isAdding, setAdding] = useState(false);
  const isOwner = useCollections().open?.role === 'OWNER';
  return (
    <>
      <PageHeader
        title={t`Fields`}
        back={{ to: paths.plants, label: t`My Plants` }}
        actions={
          <Button variant="contained" startIcon={<AddIcon />} onClick={() => setAdding(true)}>{t`Add a field`}</Button>
        }
      />
      <Columns
        aside={
          <>
            <StarterSets />
            {isOwner && <NumberingSection />}
          </>
        }
      >
        <Section title={t`Your fields`}>
          {error && <ErrorPanel message={errorMessage(error, msg`Failed to load the fields`)} onRetry={refetch} />}
          {!error && !fields && <LinesSkeleton />}
          {fields?.length === 0 && (
            <Typography color="textSecondary">
              {t`Record anything else about your plants, such as a price or a potting mix, and then sort, filter and total by it.`}
            </Typography>
          )}
          {fields && <FieldList fields={fields} />}
        </Section>
      </Columns>
      {isAdding && <FieldDialog onClose={() => setAdding(false)} />}
    </>
  );
}
