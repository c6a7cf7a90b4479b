import Chip from '@mui/material/Chip';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import { type ReactElement, useState } from 'react';
import { createSearchParams, Link as RouterLink } from 'react-router-dom';
import { ActionMenu } from '../../../ui/ActionMenu';
import type { Column } from '../../../ui/DataTable';
import { SearchField } from '../../../ui/SearchField';
import { BotanicalName } from '../../varieties/BotanicalName';
import { TwoLines } from '../cells';
import { PagedTable } from '../PagedTable';
import { useListParams } from '../useListParams';
import { plainName, type Rank, RANKS, type Taxon } from './ranks';
import { type TaxonAction, TaxonDialog } from './TaxonDialog';
import { useTaxa } from './useTaxa';

/** The name of a genus or species leads to what it holds. */
function nameCell(taxon: Taxon): ReactElement {
  const { below } = RANKS[taxon.rank];
  const name = <BotanicalName name={taxon.name} />;
  const inside =
    below && `?${createSearchParams({ show: below, parentId: taxon.id, in: plainName(taxon) }).toString()}`;
  return (
    <TwoLines under={taxon.note}>
      {inside ? (
        <Link component={RouterLink} to={inside} underline="hover">
          {name}
        </Link>
      ) : (
        name
      )}
    </TwoLines>
  );
}

export function TaxonTable({ rank }: { rank: Rank }): ReactElement {
  const list = useListParams();
  const parentId = list.text('parentId') || undefined;
  const { page, query } = useTaxa(rank, { ...list.variables, parentId });
  const [asked, setAsked] = useState<{ action: TaxonAction; taxon: Taxon }>();

  const { plural, above } = RANKS[rank];
  const offered: TaxonAction[] = above ? ['Rename', 'Move', 'Merge', 'Delete'] : ['Rename', 'Merge', 'Delete'];
  const actionsCell = (taxon: Taxon): ReactElement => (
    <ActionMenu
      subject={plainName(taxon)}
      actions={offered.map((action) => ({
        label: action,
        destructive: action === 'Delete',
        onClick: () => setAsked({ action, taxon }),
      }))}
    />
  );
  const columns: Array<Column<Taxon>> = [
    { key: 'name', header: 'Name', render: nameCell },
    { key: 'actions', header: 'Actions', align: 'right', render: actionsCell },
  ];

  return (
    <Stack spacing={2} useFlexGap>
      <SearchField label={`Search ${plural.toLowerCase()}`} value={list.search} onChange={list.setSearch} />
      {parentId && (
        <Chip
          label={`In ${list.text('in') || `one ${above}`}`}
          onDelete={() => list.update({ parentId: undefined, in: undefined })}
          sx={{ alignSelf: 'start' }}
        />
      )}
      <PagedTable label={plural} columns={columns} list={list} page={page} query={query} />
      {asked && <TaxonDialog {...asked} onClose={() => setAsked(undefined)} />}
    </Stack>
  );
}
