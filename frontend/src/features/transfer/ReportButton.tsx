import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { download } from '../../lib/download';
import { errorMessage } from '../../lib/errors';
import { translated } from '../../lib/language';
import { Modal, ModalActions } from '../../ui/Modal';
import { ErrorPanel } from '../../ui/panels';
import { LinesSkeleton } from '../../ui/skeletons';
import { toast } from '../../ui/toasts';
import { ProblemGroups } from './ProblemGroups';
import { useImportProblemsQuery } from './transfer.generated';

const FAILED = msg`Failed to load the report`;

export function DownloadRowsButton({ importId }: { importId: string }): ReactElement {
  const save = (): void =>
    void download(`/api/imports/${importId}/report.csv`, 'report.csv').catch((error: unknown) =>
      toast.error(errorMessage(error, FAILED)),
    );
  return <Button onClick={save}>{t`Download these rows`}</Button>;
}

function Report({ importId }: { importId: string }): ReactElement {
  const { data, error, refetch } = useImportProblemsQuery({ variables: { id: importId } });
  if (!data) return error ? <ErrorPanel message={errorMessage(error, FAILED)} onRetry={refetch} /> : <LinesSkeleton />;
  const problems = data.importProblems.map(({ wording, ...problem }) => ({
    ...problem,
    message: translated(wording, problem.message),
  }));
  if (problems.length === 0)
    return <Typography color="textSecondary">{t`No problem is recorded for this import.`}</Typography>;
  return (
    <>
      <ProblemGroups problems={problems} />
      {problems.some(({ row }) => row) && (
        <ModalActions>
          <DownloadRowsButton importId={importId} />
        </ModalActions>
      )}
    </>
  );
}

export function ReportButton({ importId, title }: { importId: string; title: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t`Report`}</Button>
      <Modal open={isOpen} onClose={() => setOpen(false)} title={title} size="lg">
        <Report importId={importId} />
      </Modal>
    </>
  );
}
