import { cropNameOf } from '@contract/seeds';
import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { formatDay } from '../../lib/dates';
import { paths } from '../../lib/paths';
import { ForEditors } from '../../ui/ForEditors';
import { Section } from '../../ui/Section';
import type { PlantDetailsFragment } from '../plants/plants.generated';
import { FreshnessChip } from '../seeds/FreshnessChip';
import { GerminationTestDialog } from '../seeds/GerminationTestDialog';
import { usePacketStateQuery } from '../seeds/seeds.generated';
import { NewSowingDialog } from './NewSowingDialog';

/** On a packet's page: whether its seed is old, and its place in the plan. */
export function PacketSection({
  packet: { id, displayName, variety },
}: {
  packet: PlantDetailsFragment;
}): ReactElement {
  const { data, previousData } = usePacketStateQuery({ variables: { id } });
  const { freshness, nextPlannedSowing: next } = (data ?? previousData)?.plant ?? {};
  const [dialog, setDialog] = useState<'plan' | 'test'>();
  const close = (): void => setDialog(undefined);
  return (
    <Section title={t`Packet`} action={freshness && <FreshnessChip freshness={freshness} />}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        <ForEditors>
          <Button variant="outlined" onClick={() => setDialog('plan')}>{t`Plan a sowing`}</Button>
          <Button variant="outlined" onClick={() => setDialog('test')}>{t`Test germination`}</Button>
        </ForEditors>
        <Button component={Link} to={paths.seedBox}>{t`Seed box`}</Button>
        {next && (
          <Button
            component={Link}
            to={paths.plannedSowing(next.id)}
          >{t`Planned for ${{ date: formatDay(next.sowOn) }}`}</Button>
        )}
      </Box>
      {dialog === 'plan' && (
        <NewSowingDialog packetId={id} crop={{ variety, displayName: cropNameOf(displayName) }} onClose={close} />
      )}
      {dialog === 'test' && <GerminationTestDialog packetId={id} onClose={close} />}
    </Section>
  );
}
