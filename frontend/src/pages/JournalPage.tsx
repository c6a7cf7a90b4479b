import { CARE_KINDS } from '@contract/care';
import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { ActivityList } from '../features/journal/ActivityList';
import { careOptions } from '../features/journal/careOptions';
import { YieldsSection } from '../features/journal/YieldsSection';
import { usePageTitle } from '../lib/usePageTitle';
import { useUrlParams } from '../lib/useUrlParams';
import { Columns } from '../ui/Columns';
import { PageHeader } from '../ui/PageHeader';
import { Section } from '../ui/Section';
import { SelectField } from '../ui/SelectField';

export function JournalPage(): ReactElement {
  usePageTitle('Journal');
  const params = useUrlParams();
  const kinds = params.among('kind', CARE_KINDS);
  const kindField = (
    <Box sx={{ width: 170 }}>
      <SelectField
        label="Kind"
        emptyLabel="Everything"
        options={careOptions('done')}
        value={kinds[0]}
        onChange={(kind) => params.update({ kind })}
      />
    </Box>
  );
  return (
    <>
      <PageHeader title="Journal" />
      <Columns aside={<YieldsSection />}>
        <Section title="Entries" action={kindField}>
          <ActivityList filter={{ kinds }} emptyText="Nothing yet. Care is logged on a plant’s page." />
        </Section>
      </Columns>
    </>
  );
}
