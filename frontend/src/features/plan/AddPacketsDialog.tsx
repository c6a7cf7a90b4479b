import { PAGE_SIZE } from '@contract/limits';
import { msg, plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import Typography from '@mui/material/Typography';
import { useFormikContext } from 'formik';
import { memo, type ReactElement, useCallback, useState } from 'react';
import { object } from 'yup';
import { errorMessage } from '../../lib/errors';
import { Modal } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { Outdated } from '../../ui/Outdated';
import { ErrorPanel } from '../../ui/panels';
import { SaveForm } from '../../ui/SaveForm';
import { SearchField } from '../../ui/SearchField';
import { LinesSkeleton } from '../../ui/skeletons';
import type { LocationNameFragment } from '../locations/locations.generated';
import { stockWords } from '../plants/PacketFields';
import { FreshnessChip } from '../seeds/FreshnessChip';
import { type PacketFaceFragment, usePacketsQuery } from '../seeds/seeds.generated';
import { BedField } from './BedField';
import { dayWords, SAVE_FAILED } from './planWords';
import { usePlanSowings } from './usePlanSowings';
import type { Season } from './useSeason';

type Bed = LocationNameFragment | null;

interface Values {
  /** The bed of each chosen packet, by the packet's id. */
  beds: Record<string, Bed>;
  /** The next packet is offered the same. */
  lastBed: Bed;
}

const START: Values = { beds: {}, lastBed: null };
const SCHEMA = object();

interface ChoiceProps {
  packet: PacketFaceFragment;
  /** Undefined unless it is chosen. */
  bed: Bed | undefined;
  onChange: (change: (values: Values) => Values) => void;
}

/** Memoised, since a tick would otherwise draw the whole box again. */
const Choice = memo(function Choice({
  packet: { plant, freshness, nextSowing },
  bed,
  onChange,
}: ChoiceProps): ReactElement {
  const { id, displayName, seedStock } = plant;
  const tick = (isChosen: boolean): void =>
    onChange(({ beds, lastBed }) => {
      const others = Object.fromEntries(Object.entries(beds).filter(([each]) => each !== id));
      return { lastBed, beds: isChosen ? { ...others, [id]: lastBed } : others };
    });
  const proposal = nextSowing ? dayWords(nextSowing.step, nextSowing.from) : t`Its sowing times are not known`;
  const label = (
    <Box component="span" sx={{ display: 'block', py: 0.5, overflowWrap: 'anywhere' }}>
      {displayName} <FreshnessChip freshness={freshness} />
      <Typography component="span" variant="body2" color="textSecondary" sx={{ display: 'block' }}>
        {proposal} · {stockWords(seedStock)}
      </Typography>
    </Box>
  );
  return (
    <Box
      role="group"
      aria-label={displayName}
      sx={{
        display: 'grid',
        gridTemplateColumns: { sm: '1fr 1fr' },
        alignItems: 'center',
        gap: 1,
        py: 0.5,
        minHeight: 68,
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <FormControlLabel
        label={label}
        control={<Checkbox checked={bed !== undefined} onChange={(_event, isChosen) => tick(isChosen)} />}
      />
      {bed !== undefined && (
        <BedField
          varietyId={plant.variety?.id}
          on={nextSowing?.from}
          value={bed}
          onChange={(chosen) => onChange(({ beds }) => ({ beds: { ...beds, [id]: chosen }, lastBed: chosen }))}
        />
      )}
    </Box>
  );
});

function Choices({ season, search }: { season: Season; search: string }): ReactElement {
  const { values, setValues } = useFormikContext<Values>();
  const onChange = useCallback<ChoiceProps['onChange']>((change) => void setValues(change, false), [setValues]);
  const { data, previousData, error, refetch } = usePacketsQuery({
    variables: { search, from: season.earliest, limit: PAGE_SIZE.max, offset: 0 },
  });
  const packets = (data ?? previousData)?.packets;
  if (error) return <ErrorPanel message={errorMessage(error, msg`Failed to load the seed box`)} onRetry={refetch} />;
  if (!packets) return <LinesSkeleton />;
  return (
    <Outdated when={!data}>
      {packets.items.map((packet) => (
        <Choice key={packet.plant.id} packet={packet} bed={values.beds[packet.plant.id]} onChange={onChange} />
      ))}
      <Typography color="textSecondary">
        {packets.total === 0 && (search ? t`No packets match` : t`The seed box is empty`)}
        {packets.total > packets.items.length && t`Type to find the others`}
      </Typography>
    </Outdated>
  );
}

export function AddPacketsDialog({ season, onClose }: { season: Season; onClose: () => void }): ReactElement {
  const [search, setSearch] = useState('');
  const plan = usePlanSowings(season, season.year);
  async function save({ beds }: Values): Promise<void> {
    await plan(Object.entries(beds).map(([packetId, bed]) => ({ packetId, locationId: bed?.id })));
    onClose();
  }
  return (
    <Modal open onClose={onClose} title={t`Plan from the seed box`} size="lg">
      {/* Outside the form, so that Enter here does not save it. */}
      <Box sx={{ mb: 2 }}>
        <SearchField label={t`Search the seed box`} value={search} onChange={setSearch} />
      </Box>
      <SaveForm initialValues={START} schema={SCHEMA} fallback={SAVE_FAILED} onSave={save}>
        {({ values }) => {
          const count = Object.keys(values.beds).length;
          return (
            <>
              <Choices season={season} search={search} />
              <ModalSubmit onCancel={onClose} disabled={count === 0}>
                {plural(count, { 0: 'Add to the plan', one: 'Add # to the plan', other: 'Add # to the plan' })}
              </ModalSubmit>
            </>
          );
        }}
      </SaveForm>
    </Modal>
  );
}
