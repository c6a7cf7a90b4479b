import { msg, t } from '@lingui/core/macro';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../../lib/errors';
import { ActionMenu } from '../../../ui/ActionMenu';
import type { Column } from '../../../ui/DataTable';
import { SearchField } from '../../../ui/SearchField';
import { toast } from '../../../ui/toasts';
import { BotanicalName } from '../../varieties/BotanicalName';
import { TwoLines } from '../cells';
import { PagedTable } from '../PagedTable';
import { useListParams } from '../useListParams';
import { plainName, type Taxon, taxonOfVariety } from './ranks';
import { type TaxonAction, TaxonDialog } from './TaxonDialog';
import { useConfirmVarietyMutation, useUnconfirmedNamesQuery } from './taxonomy.generated';

interface Row extends Taxon {
  nearest: Taxon | undefined;
}

const nameCell = (taxon: Taxon | undefined): ReactElement | undefined =>
  taxon && (
    <TwoLines under={taxon.note === plainName(taxon) ? null : taxon.note}>
      <BotanicalName name={taxon.name} />
    </TwoLines>
  );

export function UnconfirmedTable(): ReactElement {
  const list = useListParams();
  const query = useUnconfirmedNamesQuery({ variables: list.variables });
  const [confirmVariety] = useConfirmVarietyMutation();
  const [asked, setAsked] = useState<{ action: TaxonAction; taxon: Taxon; into?: Taxon | undefined }>();

  const found = (query.data ?? query.previousData)?.unconfirmedNames;
  const page = found && {
    total: found.total,
    items: found.items.map(({ variety, nearest }) => ({
      ...taxonOfVariety(variety),
      nearest: nearest ? taxonOfVariety(nearest) : undefined,
    })),
  };

  const confirm = (taxon: Taxon): void =>
    void confirmVariety({ variables: { id: taxon.id } }).then(
      () => toast.success(t`${{ name: plainName(taxon) }} is now in everyone's catalogue`),
      (error: unknown) => toast.error(errorMessage(error, msg`Failed to confirm the name`)),
    );
  const actionsCell = (taxon: Row): ReactElement => (
    <ActionMenu
      subject={plainName(taxon)}
      actions={[
        { label: t`Confirm`, onClick: () => confirm(taxon) },
        { label: t`Merge`, onClick: () => setAsked({ action: 'merge', taxon, into: taxon.nearest }) },
        { label: t`Delete`, destructive: true, onClick: () => setAsked({ action: 'delete', taxon }) },
      ]}
    />
  );
  const columns: Array<Column<Row>> = [
    { key: 'name', header: msg`Name`, render: nameCell },
    { key: 'nearest', header: msg`Nearest match`, render: ({ nearest }) => nameCell(nearest) },
    { key: 'actions', header: msg`Actions`, align: 'right', render: actionsCell },
  ];

  return (
    <Stack spacing={2} useFlexGap>
      <Typography color="textSecondary">
        {t`Imports made these names. Only the collections that use one can see it, until you confirm it.`}
      </Typography>
      <SearchField label={t`Search unconfirmed names`} value={list.search} onChange={list.setSearch} />
      <PagedTable
        label={t`Unconfirmed names`}
        failed={msg`Failed to load the unconfirmed names`}
        columns={columns}
        list={list}
        page={page}
        query={query}
      />
      {asked && <TaxonDialog {...asked} onClose={() => setAsked(undefined)} />}
    </Stack>
  );
}
