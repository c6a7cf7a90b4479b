import { checks } from '@contract/checks';
import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { checked } from '../../lib/validation';
import { CopyField } from '../../ui/CopyField';
import { FormTextField } from '../../ui/fields';
import { FormCheckbox } from '../../ui/FormCheckbox';
import { Modal, ModalActions } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { SaveForm } from '../../ui/SaveForm';
import { useCreateApiTokenMutation } from './tokens.generated';

const schema = object({ name: checked(checks.tokenName) });

export function NewTokenDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [create, { data }] = useCreateApiTokenMutation();
  return (
    <Modal open size="sm" title={t`New API token`} onClose={onClose}>
      {data ? (
        <>
          <Typography color="textSecondary" sx={{ mb: 2.5 }}>
            {t`Copy it now: it is not shown again.`}
          </Typography>
          <CopyField label={t`Token`} value={data.createApiToken.token} />
          <ModalActions>
            <Button variant="contained" onClick={onClose}>
              {t`Done`}
            </Button>
          </ModalActions>
        </>
      ) : (
        <SaveForm
          initialValues={{ name: '', readOnly: false }}
          schema={schema}
          fallback={msg`Failed to create the token`}
          onSave={async (input) => void (await create({ variables: { input } }))}
        >
          <FormTextField name="name" label={t`What it is for`} placeholder={t`Greenhouse sensor`} />
          <FormCheckbox name="readOnly" label={t`Read-only`} />
          <ModalSubmit onCancel={onClose}>{t`Create token`}</ModalSubmit>
        </SaveForm>
      )}
    </Modal>
  );
}
