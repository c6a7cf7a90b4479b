import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import { type ReactElement, useEffect } from 'react';
import { errorMessage } from '../../lib/errors';
import { paths } from '../../lib/paths';
import { useCollections } from '../../lib/useCollection';
import { Modal } from '../../ui/Modal';
import { ErrorPanel } from '../../ui/panels';
import { QrDisplay } from '../../ui/QrDisplay';
import { type SourceDetailsFragment, useCreateSourceQrCodeMutation } from './sources.generated';

/** A source gets its code the first time someone asks to see it. */
function SourceQrCode({ source: { id, name, publicUrl } }: { source: SourceDetailsFragment }): ReactElement {
  const [createCode, { error }] = useCreateSourceQrCodeMutation();
  useEffect(() => {
    // A failure is shown through `error`.
    if (!publicUrl) createCode({ variables: { id } }).catch(() => undefined);
  }, [id, publicUrl, createCode]);

  if (publicUrl) return <QrDisplay url={publicUrl} name={name} labelPath={paths.sourceLabel(id)} />;
  if (error) {
    return (
      <ErrorPanel message={errorMessage(error, FAILED.qrCode)} onRetry={() => createCode({ variables: { id } })} />
    );
  }
  return <Skeleton variant="rounded" width={192} height={192} sx={{ mx: 'auto' }} />;
}

interface SourceQrDialogProps {
  open: boolean;
  source: SourceDetailsFragment;
  onClose: () => void;
}

export function SourceQrDialog({ open, source, onClose }: SourceQrDialogProps): ReactElement {
  const isPrivate = useCollections().open?.isPrivate;
  return (
    <Modal open={open} onClose={onClose} title={source.name} size="sm">
      <Typography variant="body2" color="textSecondary" sx={{ mb: 2 }}>
        {isPrivate
          ? t`The collection is private, so this code works only when you are signed in.`
          : t`Anyone who scans this code sees the name, type and website of this source.`}
      </Typography>
      <SourceQrCode source={source} />
    </Modal>
  );
}
