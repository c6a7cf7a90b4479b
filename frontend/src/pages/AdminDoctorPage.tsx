import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { type ReactElement, useEffect } from 'react';
import { useDiagnosesLazyQuery } from '../features/admin/doctor/doctor.generated';
import { errorMessage } from '../lib/errors';
import { say } from '../lib/language';
import { usePageTitle } from '../lib/usePageTitle';
import { ErrorNotice, Notice } from '../ui/Notice';
import { PageHeader } from '../ui/PageHeader';
import { LinesSkeleton } from '../ui/skeletons';

const SEVERITIES = { GOOD: 'success', WARNING: 'warning', PROBLEM: 'error' } as const;

const examine = (run: ReturnType<typeof useDiagnosesLazyQuery>[0]): void =>
  void run({ variables: { time: new Date().toISOString() } }).catch(() => undefined);

export function AdminDoctorPage(): ReactElement {
  usePageTitle(t`Server check`);
  // Not renewed like other screens, which would send the same time again.
  const [run, { data, error, loading }] = useDiagnosesLazyQuery({ fetchPolicy: 'no-cache' });
  useEffect(() => examine(run), [run]);
  return (
    <>
      <PageHeader
        title={t`Server check`}
        actions={<Button variant="outlined" loading={loading} onClick={() => examine(run)}>{t`Check again`}</Button>}
      />
      <Stack spacing={1.5} sx={{ overflowWrap: 'anywhere' }}>
        <ErrorNotice message={error && errorMessage(error, msg`Failed to check the server`)} />
        {loading && <LinesSkeleton lines={7} />}
        {data?.diagnoses.map(({ subject, verdict, wording }) => (
          <Notice key={subject.id} severity={SEVERITIES[verdict]} title={say(subject)}>
            {say(wording)}
          </Notice>
        ))}
      </Stack>
    </>
  );
}
