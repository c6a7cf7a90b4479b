import { CROP_NUMBERS, SOWING_STEP_LABELS, SOWING_STEPS } from '@contract/crops';
import { keysOf } from '@contract/keys';
import { windowsBeginningIn } from '@contract/sowing-windows';
import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { formatShortDay } from '../../lib/dates';
import { say } from '../../lib/language';
import { type Fact, Facts } from '../../ui/Facts';
import { ForEditors } from '../../ui/ForEditors';
import { Section } from '../../ui/Section';
import { CropDialog } from './CropDialog';
import { useClimateQuery, useCropQuery } from './crops.generated';
import { CROP_NUMBER_LABELS } from './cropWords';
import { FrostDialog } from './FrostDialog';

interface GrowingSectionProps {
  variety: { id: string; localName: string };
  /** Otherwise it shows only for a known crop, in a collection that has given its frosts. */
  isPacket: boolean;
}

/** When to sow a variety in this garden, and its other values. */
export function GrowingSection({ variety, isPacket }: GrowingSectionProps): ReactElement | null {
  const [dialog, setDialog] = useState<'crop' | 'frost'>();
  const [year] = useState(() => new Date().getFullYear());
  const climate = useClimateQuery().data?.collection;
  const hasClimate = Boolean(climate?.isFrostFree || (climate?.lastFrost && climate.firstFrost));
  const crop = useCropQuery({ variables: { varietyId: variety.id }, skip: !isPacket && !hasClimate }).data?.crop;
  if (!climate || !crop || (!isPacket && !crop.timings)) return null;

  const windows = windowsBeginningIn(crop, climate, year);
  const facts: Fact[] = [
    ...SOWING_STEPS.map((step): Fact => {
      const ranges = windows
        .filter((window) => window.step === step)
        .map(({ from, to }) => (climate.isFrostFree ? t`All year` : `${formatShortDay(from)} – ${formatShortDay(to)}`));
      return [say(SOWING_STEP_LABELS[step]), ranges.join('\n')];
    }),
    ...keysOf(CROP_NUMBERS).map((name): Fact => [say(CROP_NUMBER_LABELS[name]), crop[name]]),
    [t`Frost`, crop.isTender && t`Frost kills it`],
  ];
  const close = (): void => setDialog(undefined);

  return (
    <Section
      title={t({ message: 'Growing', context: 'how to grow it' })}
      action={
        <ForEditors>
          <Button onClick={() => setDialog('crop')}>{crop.timings ? t`Change values` : t`Give values`}</Button>
        </ForEditors>
      }
    >
      <Facts facts={facts} />
      <Typography variant="body2" color="textSecondary">
        {crop.usual.timings
          ? t`The catalogue's values are model-compiled general guidance. Your packet and your own garden know better.`
          : t`The catalogue has no sowing times for this plant.`}
      </Typography>
      {!hasClimate && climate.role === 'OWNER' && (
        <Button onClick={() => setDialog('frost')} sx={{ alignSelf: 'start' }}>
          {t`Give your frost dates to see when to sow`}
        </Button>
      )}
      {dialog === 'crop' && <CropDialog variety={variety} crop={crop} onClose={close} />}
      {dialog === 'frost' && <FrostDialog climate={climate} onClose={close} />}
    </Section>
  );
}
