import { skipToken } from '@apollo/client/react';
import { plural } from '@lingui/core/macro';
import Link from '@mui/material/Link';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { plantCount } from '../../lib/plantCount';
import { useCollections } from '../../lib/useCollection';
import { usePlantListQuery } from './plants.generated';
import type { PlantListParams } from './usePlantListParams';

export const packetCount = (count: number): string => plural(count, { one: '# packet', other: '# packets' });

/** How many a list holds, with its packets counted apart and leading to the seed box. */
export function ListCount({ total, params: { filter } }: { total: number; params: PlantListParams }): ReactElement {
  const mayHavePackets =
    useCollections().open?.growsFromSeed && (!filter.statuses?.length || filter.statuses.includes('SEED'));
  const { data } = usePlantListQuery(
    mayHavePackets ? { variables: { filter: { ...filter, statuses: ['SEED'] }, limit: 0, offset: 0 } } : skipToken,
  );
  const packets = mayHavePackets ? Math.min(data?.plants.total ?? 0, total) : 0;
  if (packets === 0) return <>{plantCount(total)}</>;
  return (
    <>
      {packets < total && `${plantCount(total - packets)} · `}
      <Link component={RouterLink} to={paths.seedBox}>
        {packetCount(packets)}
      </Link>
    </>
  );
}
