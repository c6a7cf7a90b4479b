import { t } from '@lingui/core/macro';
import MapIcon from '@mui/icons-material/MapOutlined';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { formatDay } from '../../lib/dates';
import { paths } from '../../lib/paths';
import { Facts } from '../../ui/Facts';
import { ForEditors } from '../../ui/ForEditors';
import { Section } from '../../ui/Section';
import { useWhereaboutsQuery } from './map.generated';
import { PositionDialog } from './PositionDialog';

/** Only for a plant that has been placed or checked, or that stands in a location on the map. */
export function WhereaboutsSection({ plantId }: { plantId: string }): ReactElement | null {
  const [isEditing, setEditing] = useState(false);
  const plant = useWhereaboutsQuery({ variables: { id: plantId } }).data?.plant;
  if (!plant || !(plant.isOnMap || plant.lastSeenOn || plant.position?.isPrivate)) return null;
  const { position, lastSeenOn } = plant;
  const coordinates = position?.coordinates;
  return (
    <Section
      title={t`Where it stands`}
      action={
        <ForEditors>
          <Button onClick={() => setEditing(true)}>{t`Position`}</Button>
        </ForEditors>
      }
    >
      <Facts
        facts={[
          [t`Last seen`, lastSeenOn && formatDay(lastSeenOn)],
          [t`Coordinates`, coordinates && `${coordinates.latitude}, ${coordinates.longitude}`],
          [t`Public map`, position?.isPrivate && t`Kept off it`],
        ]}
      />
      {plant.isOnMap && (
        <Button component={Link} to={paths.plantOnMap(plantId)} startIcon={<MapIcon />}>
          {t`Show on the map`}
        </Button>
      )}
      {isEditing && <PositionDialog plantId={plantId} onClose={() => setEditing(false)} />}
    </Section>
  );
}
