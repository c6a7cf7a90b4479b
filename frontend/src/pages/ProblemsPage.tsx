import { msg, t } from '@lingui/core/macro';
import BugIcon from '@mui/icons-material/PestControlOutlined';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useProblemsQuery } from '../features/health/health.generated';
import { ProblemRows } from '../features/health/ProblemRows';
import { RecordsFrame } from '../features/records/RecordsFrame';
import { paths } from '../lib/paths';
import { PagedList, usePageWindow } from '../ui/PagedList';
import { EmptyPanel } from '../ui/panels';
import { Section } from '../ui/Section';

export function ProblemsPage(): ReactElement {
  const query = useProblemsQuery({ variables: usePageWindow() });
  const empty = (
    <EmptyPanel
      title={t`No pests, diseases or damage`}
      icon={<BugIcon />}
      action={<Button component={Link} to={paths.plants} variant="contained">{t`Go to My Plants`}</Button>}
    >
      {t`When you find some, select the plants and choose Change, then Report a problem.`}
    </EmptyPanel>
  );
  const toAffected = (
    <Button size="small" component={Link} to={paths.plantsWith({ problem: 'any' })}>{t`Affected plants`}</Button>
  );
  return (
    <RecordsFrame tab="problems">
      <PagedList
        query={query}
        pageOf={(data) => data.problems}
        failure={msg`Failed to load the problems`}
        empty={empty}
      >
        {(problems) => (
          <Section title={t`Problems`} action={toAffected}>
            <ProblemRows problems={problems} />
          </Section>
        )}
      </PagedList>
    </RecordsFrame>
  );
}
