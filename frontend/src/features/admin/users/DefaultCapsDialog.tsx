import { msg, t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { errorMessage } from '../../../lib/errors';
import { Modal } from '../../../ui/Modal';
import { ModalSubmit } from '../../../ui/ModalSubmit';
import { ErrorPanel } from '../../../ui/panels';
import { SaveForm } from '../../../ui/SaveForm';
import { LinesSkeleton } from '../../../ui/skeletons';
import { toast } from '../../../ui/toasts';
import { CapFields, capsInputOf, capsSchema, capValuesOf } from './CapFields';
import { useDefaultCapsQuery, useSetDefaultCapsMutation } from './users.generated';

export function DefaultCapsDialog({ onClose }: { onClose: () => void }): ReactElement {
  // The form starts from its first answer, so that must not be an old one.
  const { data, error, refetch } = useDefaultCapsQuery({ fetchPolicy: 'no-cache' });
  const [setCaps] = useSetDefaultCapsMutation();
  return (
    <Modal open size="sm" title={t`Default limits`} onClose={onClose}>
      {!data && error && (
        <ErrorPanel message={errorMessage(error, msg`Failed to fetch the limits`)} onRetry={refetch} />
      )}
      {!data && !error && <LinesSkeleton lines={4} />}
      {data && (
        <SaveForm
          initialValues={capValuesOf(data.defaultCaps)}
          schema={capsSchema}
          fallback={msg`Failed to save the limits`}
          onSave={async (values) => {
            await setCaps({ variables: { input: capsInputOf(values) } });
            toast.success(t`Limits saved`);
            onClose();
          }}
        >
          <Typography color="textSecondary">
            {t`They hold for each account that has none of its own, yours too. Whoever has more already keeps it, but cannot add to it.`}
          </Typography>
          <CapFields />
          <ModalSubmit onCancel={onClose}>{t`Save limits`}</ModalSubmit>
        </SaveForm>
      )}
    </Modal>
  );
}
