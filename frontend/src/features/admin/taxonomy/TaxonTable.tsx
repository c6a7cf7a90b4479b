import { msg, t } from '@lingui/core/macro';
import Chip from '@mui/material/Chip';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import { type ReactElement, useState } from 'react';
import { createSearchParams, Link as RouterLink } from 'react-router-dom';
import { say } from '../../../lib/language';
import { ActionMenu } from '../../../ui/ActionMenu';
import type { Column } from '../../../ui/DataTable';
import { SearchField } from '../../../ui/SearchField';
import { BotanicalName } from '../../varieties/BotanicalName';
import { TwoLines } from '../cells';
import { PagedTable } from '../PagedTable';
import { useListParams } from '../useListParams';
import { plainName, type Rank, RANKS, type Taxon } from './ranks';
import { RANK_WORDS } from './rankWords';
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
  const offered: TaxonAction[] = above ? ['rename', 'move', 'merge', 'delete'] : ['rename', 'merge', 'delete'];
  const labels = { rename: t`Rename`, move: t`Move`, merge: t`Merge`, delete: t`Delete` };
  const parent = list.text('in');
  const inUnnamedParent = above === 'genus' ? t`In one genus` : t`In one species`;
  const actionsCell = (taxon: Taxon): ReactElement => (
    <ActionMenu
      subject={plainName(taxon)}
      actions={offered.map((action) => ({
        label: labels[action],
        destructive: action === 'delete',
        onClick: () => setAsked({ action, taxon }),
      }))}
    />
  );
  const columns: Array<Column<Taxon>> = [
    { key: 'name', header: msg`Name`, render: nameCell },
    { key: 'actions', header: msg`Actions`, align: 'right', render: actionsCell },
  ];

  return (
    <Stack spacing={2} useFlexGap>
      <SearchField label={say(RANK_WORDS[rank].search)} value={list.search} onChange={list.setSearch} />
      {parentId && (
        <Chip
          label={parent ? t`In ${parent}` : inUnnamedParent}
          onDelete={() => list.update({ parentId: undefined, in: undefined })}
          sx={{ alignSelf: 'start' }}
        />
      )}
      <PagedTable
        label={say(plural)}
        failed={RANK_WORDS[rank].fetchFailed}
        columns={columns}
        list={list}
        page={page}
        query={query}
      />
      {asked && <TaxonDialog {...asked} onClose={() => setAsked(undefined)} />}
    </Stack>
  );
}
