import { readDay } from '@contract/days';
import { convert } from '@contract/units';
import { msg, plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import MuiLink from '@mui/material/Link';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { formatDay } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { LOCALE } from '../../lib/locale';
import { paths } from '../../lib/paths';
import { useToday } from '../../lib/useViewer';
import { FieldRow } from '../../ui/FieldRow';
import { Outdated } from '../../ui/Outdated';
import { ErrorPanel } from '../../ui/panels';
import { ListRow, RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';
import { LinesSkeleton } from '../../ui/skeletons';
import { useUnitSystem } from '../journal/unitSystem';
import type { LocationDetailsFragment } from '../locations/locations.generated';
import { type BedQuery, useBedQuery } from './beds.generated';
import { BedYears } from './BedYears';
import { rotationWords } from './rotationWords';

type Bed = BedQuery['bed'];

const percent = (share: number): string => share.toLocaleString(LOCALE, { style: 'percent' });

function Fullness({
  location: { lengthCm, widthCm },
  bed,
}: {
  location: LocationDetailsFragment;
  bed: Bed;
}): ReactElement {
  const [unit, unitName] = useUnitSystem() === 'imperial' ? (['FT', 'foot'] as const) : (['M', 'meter'] as const);
  const { fullness, contents } = bed;
  if (fullness === null || !lengthCm || !widthCm) {
    return (
      <Typography
        variant="body2"
        color="textSecondary"
        sx={{ mb: 1.5 }}
      >{t`Once it has a length and a width, this shows how full it is.`}</Typography>
    );
  }
  const side = (size: number): string =>
    convert(size, 'CM', unit).toLocaleString(LOCALE, { style: 'unit', unit: unitName, maximumFractionDigits: 1 });
  const unknown = contents.filter(({ share }) => share === null).length;
  return (
    <Box sx={{ mb: 1.5 }}>
      <LinearProgress
        aria-label={t`How full it is`}
        variant="determinate"
        color={fullness > 1 ? 'error' : 'primary'}
        value={Math.min(100, 100 * fullness)}
        sx={{ height: 10, mb: 0.5, borderRadius: 1 }}
      />
      <Typography variant="body2" color="textSecondary">
        {[
          t`${{ share: percent(fullness) }} full`,
          `${side(lengthCm)} × ${side(widthCm)}`,
          unknown > 0 &&
            plural(unknown, {
              one: '# crop of unknown spacing is not counted',
              other: '# crops of unknown spacing are not counted',
            }),
        ]
          .filter(Boolean)
          .join(' · ')}
      </Typography>
    </Box>
  );
}

function PlantingRow(planting: Bed['contents'][number]): ReactElement {
  const { plantId, plannedSowingId, name, quantity, from, share, warning } = planting;
  const day = formatDay(from);
  const facts = [
    plural(quantity, { one: '# plant', other: '# plants' }),
    plannedSowingId ? t`planned from ${day}` : t`since ${day}`,
    share !== null && percent(share),
  ];
  const detail = (
    <>
      {facts.filter(Boolean).join(' · ')}
      {warning && (
        <Box component="span" sx={{ display: 'block', color: 'tint.clay.fg', fontWeight: 600 }}>
          {rotationWords(warning)}
        </Box>
      )}
    </>
  );
  return (
    <ListRow
      title={
        <MuiLink
          component={Link}
          to={plannedSowingId ? paths.plannedSowing(plannedSowingId) : paths.plant(plantId ?? '')}
        >
          {name}
        </MuiLink>
      }
      detail={detail}
    />
  );
}

/** What is in a bed on a day of the gardener's choice, and what grew there in other years. */
export function BedSections({ location }: { location: LocationDetailsFragment }): ReactElement {
  const today = useToday();
  const [on, setOn] = useState<string>();
  const { data, previousData, error, refetch } = useBedQuery({ variables: { id: location.id, on } });
  const bed = (data ?? previousData)?.bed;
  const failure = error && <ErrorPanel message={errorMessage(error, msg`Failed to load the bed`)} onRetry={refetch} />;
  if (!bed) return failure ?? <LinesSkeleton />;

  // While a year is being typed, it passes through 0002, 0020 and 0202.
  const choose = (typed: string): void => setOn(readDay(typed) && typed >= '1900' && typed < '2200' ? typed : on);
  const dayField = (
    <TextField
      type="date"
      size="small"
      label={t`On`}
      defaultValue={today}
      onChange={({ target }) => choose(target.value)}
      slotProps={{ inputLabel: { shrink: true } }}
      sx={{ width: 165, mt: { xs: 1, sm: 0 } }}
    />
  );
  return (
    <FieldRow minWidth={320}>
      <Section title={t`In this bed`} action={dayField}>
        {failure}
        <Outdated when={!data}>
          <Fullness location={location} bed={bed} />
          {bed.contents.length === 0 && (
            <Typography color="textSecondary">{t`Nothing grows here on ${{ day: formatDay(bed.on) }}.`}</Typography>
          )}
          <RowList>
            {bed.contents.map((planting) => (
              <PlantingRow key={planting.plantId ?? planting.plannedSowingId} {...planting} />
            ))}
          </RowList>
        </Outdated>
      </Section>
      <BedYears locationId={location.id} years={bed.years} />
    </FieldRow>
  );
}
