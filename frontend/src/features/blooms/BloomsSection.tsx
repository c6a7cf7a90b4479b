import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { formatDay } from '../../lib/dates';
import { paths } from '../../lib/paths';
import { announce } from '../../ui/announce';
import { ForEditors } from '../../ui/ForEditors';
import { Section } from '../../ui/Section';
import { useEndBloomMutation, usePlantBloomsQuery } from './blooms.generated';
import { BloomTable } from './BloomTable';

/** Shows nothing for a plant that has no bloom in its journal. */
export function BloomsSection({ plantId }: { plantId: string }): ReactElement | null {
  const { data, previousData } = usePlantBloomsQuery({ variables: { id: plantId } });
  const [end] = useEndBloomMutation();
  const plant = (data ?? previousData)?.plant;
  if (!plant?.blooms.length) return null;
  const { currentBloom } = plant;
  return (
    <Section
      title={t`Blooms`}
      action={<Button size="small" component={Link} to={paths.blooms}>{t`Bloom calendar`}</Button>}
    >
      <BloomTable plants={[plant]} />
      {currentBloom && (
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, mt: 1 }}>
          <Typography sx={{ flex: 1 }}>{t`In bloom since ${{ day: formatDay(currentBloom.date) }}`}</Typography>
          <ForEditors andCarers>
            <Button
              size="small"
              variant="outlined"
              onClick={() =>
                announce(end({ variables: { id: currentBloom.id } }), t`Bloom ended`, msg`Failed to update the entry`)
              }
            >
              {t`Ended today`}
            </Button>
          </ForEditors>
        </Box>
      )}
    </Section>
  );
}
