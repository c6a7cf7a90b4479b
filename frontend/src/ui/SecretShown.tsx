import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { CopyField } from './CopyField';
import { ModalActions } from './Modal';

/** What a dialog shows once it has made a secret. */
export function SecretShown({
  label,
  value,
  onClose,
}: {
  label: string;
  value: string;
  onClose: () => void;
}): ReactElement {
  return (
    <>
      <Typography color="textSecondary" sx={{ mb: 2.5 }}>
        {t`Copy it now: it is not shown again.`}
      </Typography>
      <CopyField label={label} value={value} />
      <ModalActions>
        <Button variant="contained" onClick={onClose}>
          {t`Done`}
        </Button>
      </ModalActions>
    </>
  );
}
