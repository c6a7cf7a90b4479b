import { msg, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ListTabs } from '../features/admin/ListTabs';
import { isRank, RANKS } from '../features/admin/taxonomy/ranks';
import { TaxonTable } from '../features/admin/taxonomy/TaxonTable';
import { UnconfirmedTable } from '../features/admin/taxonomy/UnconfirmedTable';
import { usePageTitle } from '../lib/usePageTitle';
import { PageHeader } from '../ui/PageHeader';

const TABS = {
  ...Object.fromEntries(Object.entries(RANKS).map(([rank, { plural }]) => [rank, plural])),
  unconfirmed: msg`Unconfirmed`,
};

export function AdminTaxonomyPage(): ReactElement {
  usePageTitle(t`Taxonomy Management`);
  const show = useSearchParams()[0].get('show');
  const shown = isRank(show) || show === 'unconfirmed' ? show : 'variety';
  return (
    <>
      <PageHeader title={t`Taxonomy Management`} subtitle={t`The catalogue is shared by everyone on this server.`} />
      <ListTabs label={t`Rank`} tabs={TABS} shown={shown} />
      {isRank(shown) ? <TaxonTable key={shown} rank={shown} /> : <UnconfirmedTable />}
    </>
  );
}
