import { CARE_WORDS } from '@contract/care';
import { addDays, type Day } from '@contract/days';
import { plural, t } from '@lingui/core/macro';
import Check from '@mui/icons-material/Check';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { formatDay } from '../../lib/dates';
import { say } from '../../lib/language';
import { LOCALE } from '../../lib/locale';
import { useToday } from '../../lib/useViewer';
import { KIND_STYLES } from '../journal/KindIcon';
import type { CareCalendarQuery } from './calendar.generated';
import { GARDEN_STYLE } from './GardenTaskRow';

type CareDay = CareCalendarQuery['careCalendar'][number];

const weekdayName = new Intl.DateTimeFormat(LOCALE, { weekday: 'short', timeZone: 'UTC' });
const SUNDAY_FIRST = ['US', 'CA', 'MX', 'BR', 'JP', 'KR', 'IL', 'IN', 'ZA', 'PH'];
const firstWeekday = SUNDAY_FIRST.includes(new Intl.Locale(LOCALE).maximize().region ?? '') ? 0 : 1;
const MOST_MARKS = 2;

const columnOf = (day: Day): number => (new Date(day).getUTCDay() - firstWeekday + 7) % 7;

interface DayCellProps {
  day: CareDay;
  isChosen: boolean;
  onChoose: (day: Day) => void;
}

function DayCell({ day: { date, due, gardenTasks, done }, isChosen, onChoose }: DayCellProps): ReactElement {
  const isToday = date === useToday();
  const logged = done.reduce((sum, { count }) => sum + count, 0);
  const marks = [
    ...due.map(({ kind, count }) => ({
      ...KIND_STYLES[kind],
      count,
      label: t`${{ care: say(CARE_WORDS[kind].todo) }} ${count}`,
    })),
    {
      ...GARDEN_STYLE,
      count: gardenTasks,
      label: plural(gardenTasks, { one: '# garden task', other: '# garden tasks' }),
    },
  ].filter(({ count }) => count > 0);
  const words = [formatDay(date), ...marks.map(({ label }) => label)];
  const mark = { display: 'flex', alignItems: 'center', px: 0.4, borderRadius: 0.75, typography: 'caption' };
  return (
    <ButtonBase
      focusRipple
      aria-label={[...words, ...(logged > 0 ? [t`${logged} logged`] : [])].join(', ')}
      aria-pressed={isChosen}
      aria-current={isToday ? 'date' : undefined}
      onClick={() => onChoose(date)}
      sx={{
        gridColumnStart: columnOf(date) + 1,
        flexDirection: 'column',
        justifyContent: 'start',
        gap: 0.25,
        minHeight: { xs: 62, sm: 80 },
        py: 0.5,
        border: 2,
        borderColor: isChosen ? 'primary.main' : 'transparent',
        borderRadius: 1,
        bgcolor: isToday ? 'background.sunken' : undefined,
      }}
    >
      <Typography component="span" variant="body2" sx={{ fontWeight: isToday ? 700 : 500 }}>
        {Number(date.slice(8))}
      </Typography>
      {marks.slice(0, MOST_MARKS).map(({ Icon, tint, count, label }) => (
        <Box key={label} component="span" sx={{ ...mark, bgcolor: `${tint}.bg`, color: `${tint}.fg` }}>
          <Icon sx={{ fontSize: 13 }} />
          {count > 99 ? '99+' : count}
        </Box>
      ))}
      {marks.length > MOST_MARKS && (
        <Box component="span" sx={mark}>
          +{marks.length - MOST_MARKS}
        </Box>
      )}
      {logged > 0 && (
        <Box component="span" sx={{ ...mark, color: 'text.secondary' }}>
          <Check sx={{ fontSize: 13 }} />
          {logged > 99 ? '99+' : logged}
        </Box>
      )}
    </ButtonBase>
  );
}

interface MonthGridProps extends Pick<DayCellProps, 'onChoose'> {
  days: readonly CareDay[];
  chosen: Day;
}

export function MonthGrid({ days, chosen, onChoose }: MonthGridProps): ReactElement {
  const week = Array.from({ length: 7 }, (_, index) => addDays(chosen, index - columnOf(chosen)));
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(7, minmax(0, 1fr))', mx: { xs: -1, sm: 0 } }}>
      {week.map((day) => (
        <Typography key={day} aria-hidden variant="caption" color="textSecondary" align="center" sx={{ pb: 0.5 }}>
          {weekdayName.format(new Date(day))}
        </Typography>
      ))}
      {days.map((day) => (
        <DayCell key={day.date} day={day} isChosen={day.date === chosen} onChoose={onChoose} />
      ))}
    </Box>
  );
}
