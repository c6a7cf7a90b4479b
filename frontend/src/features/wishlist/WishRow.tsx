import { FAILED } from '@contract/messages';
import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { ForEditors } from '../../ui/ForEditors';
import { ListRow } from '../../ui/RowList';
import { toast } from '../../ui/toasts';
import { useAnnounceDeleted } from '../bin/useRestore';
import { BotanicalName } from '../varieties/BotanicalName';
import { WishDialog } from './WishDialog';
import { useDeleteWishMutation, useFulfilWishMutation, type WishFaceFragment } from './wishlist.generated';

export function WishRow({ wish }: { wish: WishFaceFragment }): ReactElement {
  const { id, name, variety, source, note } = wish;
  const [isEditing, setEditing] = useState(false);
  const navigate = useNavigate();
  const announceDeleted = useAnnounceDeleted();
  const [fulfil] = useFulfilWishMutation();
  const [remove] = useDeleteWishMutation();

  async function makePlant(): Promise<void> {
    const { data } = await fulfil({ variables: { id } });
    const action = data && { label: t`Show`, onClick: () => void navigate(paths.plant(data.fulfilWish.id)) };
    toast.success(t`${name} is now in My Plants`, { action });
  }
  const actions = [
    { label: t`Edit`, onClick: () => setEditing(true) },
    {
      label: t`Delete`,
      destructive: true,
      onClick: () =>
        announce(
          remove({ variables: { id } }),
          () => announceDeleted(t`Wish deleted`, [id]),
          msg`Failed to delete the wish`,
        ),
    },
  ];
  const words = [source?.name, note].filter(Boolean).join(' · ');
  const detail = (
    <>
      {variety && <BotanicalName variety={variety} />}
      {variety && words && ' · '}
      {words}
    </>
  );
  return (
    <ListRow
      title={
        <Box component="span" sx={{ whiteSpace: 'normal', overflowWrap: 'anywhere' }}>
          {name}
        </Box>
      }
      detail={detail}
    >
      <ForEditors>
        <Button
          size="small"
          variant="outlined"
          aria-label={t`Got it: ${name}`}
          sx={{ flex: 'none' }}
          onClick={() => announce(makePlant(), () => undefined, FAILED.createPlant)}
        >
          {t`Got it`}
        </Button>
        <ActionMenu subject={name} actions={actions} />
        {isEditing && <WishDialog wish={wish} onClose={() => setEditing(false)} />}
      </ForEditors>
    </ListRow>
  );
}
