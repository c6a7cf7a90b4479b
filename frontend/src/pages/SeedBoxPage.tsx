import { PACKET_CHOICES } from '@contract/seeds';
import { msg, t } from '@lingui/core/macro';
import AddIcon from '@mui/icons-material/Add';
import SeedIcon from '@mui/icons-material/GrainOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { SeasonFrame } from '../features/plan/SeasonFrame';
import { packetCount } from '../features/plants/ListCount';
import { NoVarietyNote } from '../features/seeds/NoVarietyNote';
import { PacketDialog } from '../features/seeds/PacketDialog';
import { PacketRow } from '../features/seeds/PacketRow';
import { usePacketsQuery } from '../features/seeds/seeds.generated';
import { paths } from '../lib/paths';
import { useUrlParams } from '../lib/useUrlParams';
import { ChoiceButtons } from '../ui/ChoiceButtons';
import { ForEditors } from '../ui/ForEditors';
import { labelledOptions } from '../ui/options';
import { PagedList, usePageWindow } from '../ui/PagedList';
import { EmptyPanel } from '../ui/panels';
import { SearchField } from '../ui/SearchField';

const CHOICES = {
  '': msg`All`,
  THIS_WEEK: msg`What can I sow this week?`,
  OLD: msg({ message: 'Old', context: 'seed' }),
  USED_UP: msg`Used up`,
};
const LIST = { display: 'grid', columnGap: 4, gridTemplateColumns: { xs: '100%', md: '1fr 1fr' }, m: 0, p: 0 };

function Packets({ hasFrosts }: { hasFrosts: boolean }): ReactElement {
  const params = useUrlParams();
  const [search, [only]] = [params.text('q'), params.among('only', PACKET_CHOICES)];
  const query = usePacketsQuery({ variables: { search, only, ...usePageWindow() } });
  const total = (query.data ?? query.previousData)?.packets.total ?? 0;

  if (query.data?.packets.total === 0 && !search && !only) {
    const toImport = <Button component={Link} to={paths.import} variant="outlined">{t`Import a spreadsheet`}</Button>;
    return (
      <EmptyPanel title={t`The seed box is empty`} icon={<SeedIcon />} action={<ForEditors>{toImport}</ForEditors>}>
        {t`Add a packet, or import your seed list with its years, sow-by dates and stock.`}
      </EmptyPanel>
    );
  }
  const none = (
    <EmptyPanel title={t`No packets match`}>
      {only === 'THIS_WEEK' && !hasFrosts && t`This needs the garden’s frost dates.`}
    </EmptyPanel>
  );
  return (
    <>
      <Box sx={{ display: 'grid', gap: 1.5, mb: 2, alignItems: 'center', gridTemplateColumns: { md: '1fr auto' } }}>
        <SearchField
          label={t`Search the seed box`}
          value={search}
          onChange={(q) => params.update({ q }, { replace: true })}
        />
        <ChoiceButtons
          label={t`Show`}
          options={labelledOptions(CHOICES)}
          value={only ?? ''}
          onChange={(chosen) => params.update({ only: chosen })}
        />
      </Box>
      <PagedList query={query} pageOf={(data) => data.packets} failure={msg`Failed to load the seed box`} empty={none}>
        {(packets) => (
          <Paper variant="outlined" sx={{ p: { xs: 2, sm: 2.5 } }}>
            <Typography role="status" variant="body2" color="textSecondary">
              {packetCount(total)}
            </Typography>
            {packets.some(({ plant }) => !plant.variety) && <NoVarietyNote />}
            <Box component="ul" sx={LIST}>
              {packets.map((packet) => (
                <PacketRow key={packet.plant.id} packet={packet} />
              ))}
            </Box>
          </Paper>
        )}
      </PagedList>
    </>
  );
}

function AddPacketButton(): ReactElement {
  const [isAdding, setAdding] = useState(false);
  return (
    <ForEditors>
      <Button variant="contained" startIcon={<AddIcon />} onClick={() => setAdding(true)}>{t`Add a packet`}</Button>
      {isAdding && <PacketDialog onClose={() => setAdding(false)} />}
    </ForEditors>
  );
}

export function SeedBoxPage(): ReactElement {
  return (
    <SeasonFrame tab="seedBox" actions={() => <AddPacketButton />}>
      {({ hasFrosts }) => <Packets hasFrosts={hasFrosts} />}
    </SeasonFrame>
  );
}
