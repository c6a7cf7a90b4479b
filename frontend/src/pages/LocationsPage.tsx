import { msg, t } from '@lingui/core/macro';
import PlaceIcon from '@mui/icons-material/PlaceOutlined';
import { PAGE_SIZE } from '@contract/limits';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { AddLocationButton } from '../features/locations/AddLocationButton';
import { useLocationListQuery } from '../features/locations/locations.generated';
import { LocationTree } from '../features/locations/LocationTree';
import { errorMessage } from '../lib/errors';
import { paths } from '../lib/paths';
import { usePageInRange } from '../lib/usePageInRange';
import { usePageTitle } from '../lib/usePageTitle';
import { useUrlParams } from '../lib/useUrlParams';
import { PageHeader } from '../ui/PageHeader';
import { Pagination } from '../ui/Pagination';
import { EmptyPanel, ErrorPanel } from '../ui/panels';
import { LinesSkeleton } from '../ui/skeletons';

const PER_PAGE = PAGE_SIZE.max;

export function LocationsPage(): ReactElement {
  usePageTitle(t`Locations`);
  const params = useUrlParams();
  const { data, previousData, error, refetch } = useLocationListQuery({
    variables: { limit: PER_PAGE, offset: (params.page - 1) * PER_PAGE },
  });
  usePageInRange(params, data?.locations.total, PER_PAGE);
  const locations = (data ?? previousData)?.locations;
  return (
    <>
      <PageHeader
        title={t`Locations`}
        actions={
          <>
            <Button component={Link} to={paths.garden} variant="outlined">{t`The whole garden`}</Button>
            {Boolean(locations?.total) && (
              <>
                <Button component={Link} to={paths.map} variant="outlined">{t`Map`}</Button>
                <Button component={Link} to={paths.stockTakes} variant="outlined">{t`Stock-takes`}</Button>
              </>
            )}
            <AddLocationButton />
          </>
        }
      />
      {error && <ErrorPanel message={errorMessage(error, msg`Failed to load locations`)} onRetry={refetch} />}
      {!error && !locations && <LinesSkeleton lines={6} />}
      {locations?.total === 0 && (
        <EmptyPanel title={t`No locations yet`} icon={<PlaceIcon />}>
          {t`Add the places where your plants stand, such as a greenhouse and the benches inside it. Care is then listed place by place.`}
        </EmptyPanel>
      )}
      {locations && locations.total > 0 && <LocationTree locations={locations.items} />}
      <Pagination page={params.page} pageSize={PER_PAGE} total={locations?.total ?? 0} onChange={params.setPage} />
    </>
  );
}
