import { addDays, type Day, daysBetween } from '@contract/days';
import { keysOf } from '@contract/keys';
import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { Fragment, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { monthInitial, monthName } from '../../lib/dates';
import { groupsOf } from '../../lib/groups';
import { say } from '../../lib/language';
import { LOCALE } from '../../lib/locale';
import { paths } from '../../lib/paths';
import { useToday } from '../../lib/useViewer';
import type { PlannedFaceFragment } from './plan.generated';
import { dayWords } from './planWords';
import type { Season } from './useSeason';

/* eslint-disable lingui/no-unlocalized-strings -- It is CSS */
/** Told apart by shape as well as colour, for grey print. */
const BARS = {
  indoors: {
    label: msg`Indoors`,
    sx: {
      height: 12,
      color: 'tint.sun.fg',
      border: 1,
      background: 'repeating-linear-gradient(120deg, currentColor 0 1.5px, transparent 1.5px 5px)',
    },
  },
  growing: { label: msg`In the ground`, sx: { height: 6, bgcolor: 'primary.light' } },
  harvest: { label: msg`Harvest`, sx: { height: 12, bgcolor: 'secondary.main' } },
  planned: {
    label: msg`As first planned`,
    sx: { height: 0, borderTop: '2px dotted', color: 'text.secondary', translate: '0 10px' },
  },
};
const BESIDE = '@media (min-width: 700px), print';
const ROW = {
  display: 'grid',
  columnGap: 2,
  alignItems: 'center',
  [BESIDE]: { gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 3fr)' },
};
const MONTH_LINES = {
  color: 'divider',
  background: 'linear-gradient(90deg, currentColor 1px, transparent 1px) 0 0 / calc(100% / 12)',
};
/** It prints as a table, since a browser repeats a table's head on each page. */
const ON_PAPER = {
  '@media print': { display: 'table', width: 1, printColorAdjust: 'exact', border: 0, p: 0, background: 'none' },
};
const HEAD = { display: 'contents', '@media print': { display: 'table-header-group', breakInside: 'avoid' } };
/* eslint-enable lingui/no-unlocalized-strings */

type Bar = [kind: keyof typeof BARS, from: Day, to: Day];

/** As it was done, and from there as it is now due. */
function barsOf({ steps, sowOn, plantOutOn, harvestFrom, harvestTo }: PlannedFaceFragment): Bar[] {
  const days = steps.map(({ doneOn, dueOn }) => doneOn ?? dueOn);
  const harvestDays = harvestFrom && harvestTo ? daysBetween(harvestFrom, harvestTo) : 0;
  const bars = steps.map(({ step }, at): Bar => {
    const from = days[at] ?? sowOn;
    if (step === 'HARVEST') return ['harvest', from, addDays(from, harvestDays)];
    return [step === 'SOW_INDOORS' ? 'indoors' : 'growing', from, days[at + 1] ?? from];
  });
  const hasMoved = steps.some(({ plannedOn }, at) => plannedOn !== days[at]);
  return hasMoved ? [...bars, ['planned', sowOn, harvestTo ?? harvestFrom ?? plantOutOn ?? sowOn]] : bars;
}

function Track({ sowing, season }: { sowing: PlannedFaceFragment; season: Season }): ReactElement {
  const today = useToday();
  const shareOf = (day: Day): number => Math.min(100, Math.max(0, (100 * daysBetween(season.from, day)) / 365));
  const bars = barsOf(sowing).filter(([, from, to]) => to >= season.from && from <= season.to);
  return (
    <Box
      aria-hidden
      sx={{
        ...MONTH_LINES,
        position: 'relative',
        display: 'flex',
        alignItems: 'center',
        height: 24,
        overflow: 'hidden',
        opacity: sowing.isDropped ? 0.35 : 1,
      }}
    >
      {bars.map(([kind, from, to]) => (
        <Box
          key={kind}
          sx={{ ...BARS[kind].sx, position: 'absolute', minWidth: 4 }}
          style={{ left: `${shareOf(from)}%`, width: `${shareOf(to) - shareOf(from)}%` }}
        />
      ))}
      {today >= season.from && today <= season.to && (
        <Box
          sx={{ position: 'absolute', width: 2, height: 1, bgcolor: 'info.main' }}
          style={{ left: `${shareOf(today)}%` }}
        />
      )}
    </Box>
  );
}

function Row({
  sowing,
  season,
  namesBed,
}: {
  sowing: PlannedFaceFragment;
  season: Season;
  namesBed: boolean;
}): ReactElement {
  const { id, name, quantity, location, steps, isDropped } = sowing;
  const days = steps.map(({ step, dueOn, doneOn }) => `${doneOn ? '✓ ' : ''}${dayWords(step, doneOn ?? dueOn)}`);
  return (
    <Box component="li" sx={{ borderTop: 1, borderColor: 'divider', breakInside: 'avoid' }}>
      <Box
        component={Link}
        to={paths.plannedSowing(id)}
        sx={{ ...ROW, py: 0.75, color: 'inherit', textDecoration: 'none', '&:hover': { bgcolor: 'action.hover' } }}
      >
        <Typography variant="subtitle2" component="p" sx={{ overflowWrap: 'anywhere' }}>
          {name}{' '}
          <Typography component="span" variant="body2" color="textSecondary" sx={{ [BESIDE]: { display: 'block' } }}>
            {[`× ${quantity.toLocaleString(LOCALE)}`, namesBed && location?.name].filter(Boolean).join(' · ')}
          </Typography>
        </Typography>
        <div>
          <Track sowing={sowing} season={season} />
          <Typography variant="caption" component="p" color="textSecondary">
            {isDropped ? t`Given up` : days.join(' · ')}
          </Typography>
        </div>
      </Box>
    </Box>
  );
}

function Months({ season }: { season: Season }): ReactElement {
  const months = Array.from({ length: 12 }, (_, at) => ((Number(season.from.slice(5, 7)) + at - 1) % 12) + 1);
  return (
    <Box
      aria-hidden
      sx={{
        ...ROW,
        position: 'sticky',
        top: { xs: 56, sm: 64 },
        zIndex: 1,
        py: 0.5,
        bgcolor: 'background.paper',
        '@media print': { position: 'static', background: 'none' },
      }}
    >
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(12, 1fr)',
          typography: 'caption',
          textAlign: 'center',
          [BESIDE]: { gridColumn: 2 },
        }}
      >
        {months.map((month) => (
          <span key={month}>
            <Box component="span" sx={{ [BESIDE]: { display: 'none' } }}>
              {monthInitial(month)}
            </Box>
            <Box component="span" sx={{ display: 'none', [BESIDE]: { display: 'inline' } }}>
              {monthName(month)}
            </Box>
          </span>
        ))}
      </Box>
    </Box>
  );
}

function Legend(): ReactElement {
  return (
    <Box aria-hidden sx={{ display: 'flex', flexWrap: 'wrap', gap: '0 16px', typography: 'caption' }}>
      {keysOf(BARS).map((kind) => (
        <Box key={kind} sx={{ display: 'flex', alignItems: 'center', gap: 0.75 }}>
          <Box sx={{ ...BARS[kind].sx, width: 20, translate: 'none' }} />
          {say(BARS[kind].label)}
        </Box>
      ))}
    </Box>
  );
}

const { compare } = new Intl.Collator(LOCALE, { numeric: true });

interface TimelineProps {
  /** The earliest first. */
  sowings: readonly PlannedFaceFragment[];
  season: Season;
  byBed: boolean;
}

/** A year of the plan. Each row says in words what its bars show. */
export function Timeline({ sowings, season, byBed }: TimelineProps): ReactElement {
  const groups = byBed
    ? groupsOf(sowings, ({ location }) => location?.id ?? '').sort(
        ([a], [b]) =>
          Number(!a.location) - Number(!b.location) || compare(a.location?.path ?? '', b.location?.path ?? ''),
      )
    : [sowings.toSorted((a, b) => compare(a.name, b.name))];
  return (
    <Paper variant="outlined" sx={{ p: { xs: 1.5, sm: 2.5 }, ...ON_PAPER }}>
      <Box sx={HEAD}>
        <Legend />
        <Months season={season} />
      </Box>
      {groups.map((group) => (
        <Fragment key={byBed ? (group[0]?.location?.id ?? '') : ''}>
          {byBed && (
            <Typography
              variant="h6"
              component="h2"
              sx={{ pt: 1.5, pb: 0.5, overflowWrap: 'anywhere', breakAfter: 'avoid' }}
            >
              {group[0]?.location?.path ?? t`No bed yet`}
            </Typography>
          )}
          <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
            {group.map((sowing) => (
              <Row key={sowing.id} sowing={sowing} season={season} namesBed={!byBed} />
            ))}
          </Box>
        </Fragment>
      ))}
    </Paper>
  );
}
