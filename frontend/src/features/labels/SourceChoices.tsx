import { SOURCE_TYPE_LABELS } from '@contract/vocabulary';
import { t } from '@lingui/core/macro';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { say } from '../../lib/language';
import { SearchField } from '../../ui/SearchField';
import type { Selection } from '../../ui/useSelection';
import { useSourceListQuery } from '../sources/sources.generated';
import { ChoiceList, CHOICES_PER_PAGE } from './ChoiceList';

export function SourceChoices({ selection }: { selection: Selection }): ReactElement {
  const [{ search, page }, setView] = useState({ search: '', page: 1 });
  const query = useSourceListQuery({
    variables: { filter: { search }, limit: CHOICES_PER_PAGE, offset: (page - 1) * CHOICES_PER_PAGE },
  });
  const sources = (query.data ?? query.previousData)?.sources;

  return (
    <Stack spacing={1.5}>
      <SearchField label={t`Search sources`} value={search} onChange={(text) => setView({ search: text, page: 1 })} />
      <Typography variant="body2" color="textSecondary">
        {t`Printing a source's label gives it a public page with its name, type and website.`}
      </Typography>
      <ChoiceList
        choices={sources?.items.map(({ id, name, type, qrCodeId }) => ({
          id,
          name,
          qrCodeId,
          detail: say(SOURCE_TYPE_LABELS[type]),
        }))}
        total={sources?.total}
        page={page}
        onPage={(next) => setView({ search, page: next })}
        selection={selection}
        query={query}
        emptyMessage={search ? t`No sources match.` : t`No sources yet.`}
      />
    </Stack>
  );
}
