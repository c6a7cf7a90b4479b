import { addDays, type Day } from '@contract/days';
import { msg, t } from '@lingui/core/macro';
import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import IconButton from '@mui/material/IconButton';
import Skeleton from '@mui/material/Skeleton';
import type { ReactElement } from 'react';
import { formatLongMonth } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { ErrorPanel } from '../../ui/panels';
import { Section } from '../../ui/Section';
import { useCareCalendarQuery } from './calendar.generated';
import { MonthGrid } from './MonthGrid';

const startOfMonth = (day: Day): Day => `${day.slice(0, 7)}-01`;

/** The month that the chosen day is in. */
export function MonthSection({ chosen, onChoose }: { chosen: Day; onChoose: (day: Day) => void }): ReactElement {
  const from = startOfMonth(chosen);
  const next = startOfMonth(addDays(from, 31));
  const { data, previousData, error, refetch } = useCareCalendarQuery({ variables: { from, to: addDays(next, -1) } });
  const days = (data ?? previousData)?.careCalendar;
  return (
    <Section
      title={formatLongMonth(from.slice(0, 7))}
      action={
        <>
          <IconButton aria-label={t`Previous month`} onClick={() => onChoose(startOfMonth(addDays(from, -1)))}>
            <ChevronLeft />
          </IconButton>
          <IconButton aria-label={t`Next month`} edge="end" onClick={() => onChoose(next)}>
            <ChevronRight />
          </IconButton>
        </>
      }
    >
      {error && <ErrorPanel message={errorMessage(error, msg`Failed to fetch the calendar`)} onRetry={refetch} />}
      {days?.[0]?.date === from ? (
        <MonthGrid days={days} chosen={chosen} onChoose={onChoose} />
      ) : (
        !error && <Skeleton variant="rounded" height={360} />
      )}
    </Section>
  );
}
