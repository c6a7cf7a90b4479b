import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { StartDialog } from '../features/stock/StartDialog';
import { useStockTakesQuery } from '../features/stock/stock.generated';
import { stockTakeDays, stockTakeTitle } from '../features/stock/stockWords';
import { paths } from '../lib/paths';
import { usePageTitle } from '../lib/usePageTitle';
import { ForEditors } from '../ui/ForEditors';
import { PagedList, usePageWindow } from '../ui/PagedList';
import { PageHeader } from '../ui/PageHeader';
import { EmptyPanel } from '../ui/panels';
import { RowLink } from '../ui/RowLink';
import { ListRow, RowList } from '../ui/RowList';

export function StockTakesPage(): ReactElement {
  usePageTitle(t`Stock-takes`);
  const [isStarting, setStarting] = useState(false);
  const query = useStockTakesQuery({ variables: usePageWindow() });
  return (
    <>
      <PageHeader
        title={t`Stock-takes`}
        back={{ to: paths.locations, label: t`All locations` }}
        actions={
          <ForEditors>
            <Button variant="contained" onClick={() => setStarting(true)}>{t`Take stock`}</Button>
          </ForEditors>
        }
      />
      <PagedList
        query={query}
        pageOf={({ stockTakes }) => stockTakes}
        failure={msg`Failed to load the stock-take`}
        empty={
          <EmptyPanel title={t`No stock-takes yet`}>
            {t`Walk a location and scan or tick each plant, to learn which are missing and which stand somewhere else.`}
          </EmptyPanel>
        }
      >
        {(takes) => (
          <RowList>
            {takes.map((take) => (
              <ListRow
                key={take.id}
                title={<RowLink to={paths.stockTake(take.id)}>{stockTakeTitle(take)}</RowLink>}
                detail={stockTakeDays(take)}
              />
            ))}
          </RowList>
        )}
      </PagedList>
      {isStarting && <StartDialog onClose={() => setStarting(false)} />}
    </>
  );
}
