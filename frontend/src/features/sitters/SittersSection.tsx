import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { formatShortDay } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { CopyField } from '../../ui/CopyField';
import { ErrorPanel } from '../../ui/panels';
import { ListRow, RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';
import { SitterLinkDialog } from './SitterLinkDialog';
import { type SitterLinkDetailsFragment, useRevokeSitterLinkMutation, useSitterLinksQuery } from './sitters.generated';

function detailOf({ startsOn, endsOn, locations, url, makerName }: SitterLinkDetailsFragment): string {
  const days = t`${{ first: formatShortDay(startsOn) }} to ${{ last: formatShortDay(endsOn) }}`;
  const places = locations ? locations.map(({ path }) => path).join(', ') || t`Its locations have gone` : t`All plants`;
  return [days, places, !url && makerName && t`Made by ${makerName}`].filter(Boolean).join(' · ');
}

function SitterLinkCard({ link }: { link: SitterLinkDetailsFragment }): ReactElement {
  const { id, name, url } = link;
  const [dialog, setDialog] = useState<'edit' | 'revoke'>();
  const close = (): void => setDialog(undefined);
  const [revoke] = useRevokeSitterLinkMutation();
  const confirmRevoke = (): void => {
    close();
    announce(revoke({ variables: { id } }), t`Link revoked`, msg`Failed to revoke the link`);
  };
  return (
    <Stack spacing={1.5} useFlexGap sx={{ pt: 1.5, borderTop: 1, borderColor: 'divider' }}>
      <RowList>
        <ListRow title={name} detail={detailOf(link)}>
          <ActionMenu
            subject={name}
            actions={[
              { label: t`Change`, onClick: () => setDialog('edit') },
              { label: t`Revoke`, destructive: true, onClick: () => setDialog('revoke') },
            ]}
          />
        </ListRow>
      </RowList>
      {url && (
        <div>
          <CopyField label={t`Sitter’s link`} value={url} />
          <Button size="small" href={url} target="_blank" rel="noreferrer">{t`See their page`}</Button>
          <Button size="small" href={`${url}/sheet`} target="_blank" rel="noreferrer">{t`Print tick-sheet`}</Button>
        </div>
      )}
      {dialog === 'edit' && <SitterLinkDialog editing={link} onClose={close} />}
      <ConfirmDialog
        open={dialog === 'revoke'}
        title={t`Revoke the link for ${name}?`}
        confirmLabel={t`Revoke`}
        onConfirm={confirmRevoke}
        onClose={close}
      >
        {t`It stops working at once. What they ticked off stays in the journal.`}
      </ConfirmDialog>
    </Stack>
  );
}

export function SittersSection(): ReactElement {
  const { data, previousData, error, refetch } = useSitterLinksQuery();
  const [isMaking, setMaking] = useState(false);
  return (
    <Section title={t`Going away?`}>
      <Stack spacing={2}>
        <Typography variant="body2" color="textSecondary">
          {t`A sitter’s link needs no account and ends by itself. It shows what is due each day for plants and locations, with each plant’s photo and each task’s note, but none of your other notes.`}
        </Typography>
        <div>
          <Button variant="outlined" onClick={() => setMaking(true)}>{t`New sitter’s link`}</Button>
        </div>
        {error && <ErrorPanel message={errorMessage(error, msg`Failed to fetch the links`)} onRetry={refetch} />}
        {(data ?? previousData)?.sitterLinks.map((link) => (
          <SitterLinkCard key={link.id} link={link} />
        ))}
      </Stack>
      {isMaking && <SitterLinkDialog onClose={() => setMaking(false)} />}
    </Section>
  );
}
