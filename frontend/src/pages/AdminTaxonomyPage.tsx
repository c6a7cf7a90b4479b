import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ListTabs } from '../features/admin/ListTabs';
import { isRank, RANKS } from '../features/admin/taxonomy/ranks';
import { TaxonTable } from '../features/admin/taxonomy/TaxonTable';
import { usePageTitle } from '../lib/usePageTitle';
import { PageHeader } from '../ui/PageHeader';

const TABS = Object.fromEntries(Object.entries(RANKS).map(([rank, { plural }]) => [rank, plural]));

export function AdminTaxonomyPage(): ReactElement {
  usePageTitle(t`Taxonomy Management`);
  const show = useSearchParams()[0].get('show');
  const rank = isRank(show) ? show : 'variety';
  return (
    <>
      <PageHeader title={t`Taxonomy Management`} subtitle={t`The catalogue is shared by everyone on this server.`} />
      <ListTabs label={t`Rank`} tabs={TABS} shown={rank} />
      <TaxonTable key={rank} rank={rank} />
    </>
  );
}
