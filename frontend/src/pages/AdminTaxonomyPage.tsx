import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ListTabs } from '../features/admin/ListTabs';
import { isRank, RANKS } from '../features/admin/taxonomy/ranks';
import { TaxonTable } from '../features/admin/taxonomy/TaxonTable';
import { usePageTitle } from '../lib/usePageTitle';
import { PageHeader } from '../ui/PageHeader';

const TABS = Object.fromEntries(Object.entries(RANKS).map(([rank, { plural }]) => [rank, plural]));

export function AdminTaxonomyPage(): ReactElement {
  usePageTitle('Taxonomy Management');
  const show = useSearchParams()[0].get('show');
  const rank = isRank(show) ? show : 'variety';
  return (
    <>
      <PageHeader title="Taxonomy Management" subtitle="The catalogue is shared by everyone on this server." />
      <ListTabs label="Rank" tabs={TABS} shown={rank} />
      <TaxonTable key={rank} rank={rank} />
    </>
  );
}
