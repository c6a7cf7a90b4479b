import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { useAnnounceDeleted } from '../features/bin/useRestore';
import {
  type StockReportFaceFragment,
  type StockTakeFaceFragment,
  useDeleteStockTakeMutation,
  useStockTakeByIdQuery,
} from '../features/stock/stock.generated';
import { StockResult } from '../features/stock/StockResult';
import { StockWalk } from '../features/stock/StockWalk';
import { stockTakeDays, stockTakeTitle } from '../features/stock/stockWords';
import { useStockItems } from '../features/stock/useStockItems';
import { paths } from '../lib/paths';
import { useCanCare } from '../lib/useCollection';
import { usePageTitle } from '../lib/usePageTitle';
import { ActionMenu } from '../ui/ActionMenu';
import { announce } from '../ui/announce';
import { Columns } from '../ui/Columns';
import { ForEditors } from '../ui/ForEditors';
import { PageHeader } from '../ui/PageHeader';
import { RecordLoader } from '../ui/RecordLoader';

function StockTakeScreen({
  take,
  report,
}: {
  take: StockTakeFaceFragment;
  report: StockReportFaceFragment;
}): ReactElement {
  const title = stockTakeTitle(take);
  usePageTitle(title);
  const navigate = useNavigate();
  const announceDeleted = useAnnounceDeleted();
  const [remove] = useDeleteStockTakeMutation();
  const items = useStockItems(take.id, report);
  const isWalking = useCanCare() && !take.closedOn;

  function deleteIt(): void {
    const done = (): void => announceDeleted(t`Stock-take deleted`, [take.id]);
    announce(remove({ variables: { id: take.id } }), done, msg`Failed to delete the stock-take`);
    void navigate(paths.stockTakes, { replace: true });
  }
  const result = <StockResult take={take} report={report} items={items} />;
  return (
    <>
      <PageHeader
        title={title}
        subtitle={stockTakeDays(take)}
        back={{ to: paths.stockTakes, label: t`Stock-takes` }}
        actions={
          <ForEditors>
            <ActionMenu subject={title} actions={[{ label: t`Delete`, destructive: true, onClick: deleteIt }]} />
          </ForEditors>
        }
      />
      {isWalking ? (
        <Columns aside={result}>
          <StockWalk take={take} places={report.places} items={items} />
        </Columns>
      ) : (
        result
      )}
    </>
  );
}

export function StockTakePage(): ReactElement {
  const { id = '' } = useParams();
  const query = useStockTakeByIdQuery({ variables: { id } });
  const data = query.data ?? query.previousData;
  const action = <Button component={Link} to={paths.stockTakes} variant="contained">{t`Stock-takes`}</Button>;
  return (
    <RecordLoader
      id={id}
      record={data?.stockTake}
      query={query}
      missing={{ title: t`Stock-take not found`, action }}
      failure={msg`Failed to load the stock-take`}
    >
      {(take) => <>{data && <StockTakeScreen key={id} take={take} report={data.stockReport} />}</>}
    </RecordLoader>
  );
}
