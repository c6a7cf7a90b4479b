import { readDay } from '@contract/days';
import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { AddChoreButton } from '../features/ground/AddChoreButton';
import { NotesSection } from '../features/ground/NotesSection';
import { DaySection } from '../features/schedules/DaySection';
import { MonthSection } from '../features/schedules/MonthSection';
import { usePageTitle } from '../lib/usePageTitle';
import { useUrlParams } from '../lib/useUrlParams';
import { useToday } from '../lib/useViewer';
import { Columns } from '../ui/Columns';
import { PageHeader } from '../ui/PageHeader';

export function CalendarPage(): ReactElement {
  usePageTitle(t`Calendar`);
  const today = useToday();
  const params = useUrlParams();
  const chosen = readDay(params.text('day')) ?? today;
  const choose = (day: string | undefined): void => params.update({ day }, { replace: true });
  return (
    <>
      <PageHeader
        title={t`Calendar`}
        actions={
          <>
            <AddChoreButton day={chosen > today ? chosen : today} />
            <Button size="small" disabled={chosen === today} onClick={() => choose(undefined)}>
              {t`Go to today`}
            </Button>
          </>
        }
      />
      <Columns
        aside={
          <>
            <DaySection day={chosen} />
            {chosen <= today && (
              <NotesSection key={chosen} title={t`In the garden`} filter={{ from: chosen, to: chosen }} />
            )}
          </>
        }
      >
        <MonthSection chosen={chosen} onChoose={choose} />
      </Columns>
    </>
  );
}
