import { t } from '@lingui/core/macro';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { formatInstant } from '../../../lib/dates';
import { CopyField } from '../../../ui/CopyField';
import { Modal } from '../../../ui/Modal';

interface LinkDialogProps {
  title: string;
  link: { url: string; expiresAt: string | null };
  onClose: () => void;
  children: string;
}

/** A link for the administrator to pass on. */
export function LinkDialog({ title, link, onClose, children }: LinkDialogProps): ReactElement {
  return (
    <Modal open sheet title={title} onClose={onClose}>
      <Stack spacing={2.5}>
        <Typography color="textSecondary">
          {children} {link.expiresAt && t`It works until ${{ date: formatInstant(link.expiresAt) }}.`}
        </Typography>
        <CopyField label={t`Link`} value={link.url} />
      </Stack>
    </Modal>
  );
}

export function InviteLinkDialog({
  invite,
  onClose,
}: {
  invite: LinkDialogProps['link'] & { code: string };
  onClose: () => void;
}): ReactElement {
  return (
    <LinkDialog title={t`Invite ${{ code: invite.code }}`} link={invite} onClose={onClose}>
      {t`Send this link to whoever you are inviting.`}
    </LinkDialog>
  );
}
