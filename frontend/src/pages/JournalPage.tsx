import { CARE_KINDS } from '@contract/care';
import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { NotesSection } from '../features/ground/NotesSection';
import { ActivityList } from '../features/journal/ActivityList';
import { careOptions } from '../features/journal/careOptions';
import { YieldsSection } from '../features/journal/YieldsSection';
import { usePageTitle } from '../lib/usePageTitle';
import { useUrlParams } from '../lib/useUrlParams';
import { Columns } from '../ui/Columns';
import { PageHeader } from '../ui/PageHeader';
import { SearchField } from '../ui/SearchField';
import { Section } from '../ui/Section';
import { SelectField } from '../ui/SelectField';

export function JournalPage(): ReactElement {
  usePageTitle(t`Journal`);
  const params = useUrlParams();
  const kinds = params.among('kind', CARE_KINDS);
  const search = params.text('q').trim() || undefined;
  const kindField = (
    <Box sx={{ width: 170 }}>
      <SelectField
        label={t`Kind`}
        emptyLabel={t`Everything`}
        options={careOptions('done')}
        value={kinds[0]}
        onChange={(kind) => params.update({ kind })}
      />
    </Box>
  );
  return (
    <>
      <PageHeader title={t`Journal`} />
      <Columns
        aside={
          <>
            <NotesSection title={t`In the garden`} filter={{ search }} />
            <YieldsSection />
          </>
        }
      >
        <Section title={t`Entries`} action={kindField}>
          <Box sx={{ mb: 2 }}>
            <SearchField
              label={t`Search the journal`}
              value={params.text('q')}
              onChange={(q) => params.update({ q }, { replace: true })}
            />
          </Box>
          <ActivityList
            filter={{ kinds, search }}
            emptyText={search ? t`No entries match` : t`Nothing yet. Care is logged on a plant’s page.`}
          />
        </Section>
      </Columns>
    </>
  );
}
