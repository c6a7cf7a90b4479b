import { readDay } from '@contract/days';
import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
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
          <Button disabled={chosen === today} onClick={() => choose(undefined)}>
            {t`Go to today`}
          </Button>
        }
      />
      <Columns aside={<DaySection day={chosen} />}>
        <MonthSection chosen={chosen} onChoose={choose} />
      </Columns>
    </>
  );
}
