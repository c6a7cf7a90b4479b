import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Divider from '@mui/material/Divider';
import ListItemText from '@mui/material/ListItemText';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { errorMessage } from '../../lib/errors';
import { paths } from '../../lib/paths';
import { useCanEdit } from '../../lib/useCollection';
import { announce } from '../../ui/announce';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { type PlantListParams, viewQueryOf } from '../plants/usePlantListParams';
import type { Columns } from './columns';
import { PublishDialog } from './PublishDialog';
import { SaveViewDialog, VIEW_NOT_SAVED } from './SaveViewDialog';
import {
  useDeleteViewMutation,
  useUpdateViewMutation,
  useViewsQuery,
  type ViewDetailsFragment,
} from './views.generated';

type Dialog = 'new' | 'rename' | 'publish' | 'delete';

const addressOf = ({ id, address }: ViewDetailsFragment): string =>
  `${paths.plants}?${viewQueryOf(address)}&view=table&saved=${id}`;

function whoSees({ publicUrl, isShared }: ViewDetailsFragment): string {
  if (publicUrl) return t`Published`;
  return isShared ? t`For all members` : t`Only for you`;
}

function DeleteViewDialog({
  view: { id, name, publicUrl },
  onClose,
}: {
  view: ViewDetailsFragment;
  onClose: () => void;
}): ReactElement {
  const [remove, { loading, error }] = useDeleteViewMutation();
  return (
    <ConfirmDialog
      open
      title={t`Delete ${name}?`}
      confirmLabel={t`Delete`}
      pending={loading}
      error={error && errorMessage(error, msg`Failed to delete the view`)}
      // A failure is shown through `error`.
      onConfirm={() => void remove({ variables: { id } }).then(onClose, () => undefined)}
      onClose={onClose}
    >
      {publicUrl ? t`Its plants stay as they are, and its public link stops working.` : t`Its plants stay as they are.`}
    </ConfirmDialog>
  );
}

export function ViewsMenu({ params, columns }: { params: PlantListParams; columns: Columns }): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [dialog, setDialog] = useState<Dialog>();
  const canEdit = useCanEdit();
  const { data, previousData, error } = useViewsQuery();
  const [update] = useUpdateViewMutation();
  const views = (data ?? previousData)?.views ?? [];
  const open = views.find(({ id }) => id === params.text('saved'));
  const isChanged = open !== undefined && viewQueryOf(open.address) !== params.viewQuery;
  const own = open && (canEdit || !open.isShared) ? open : undefined;
  const name = open?.name ?? '';

  const close = (): void => setDialog(undefined);
  const saveChanges = (id: string): void =>
    announce(update({ variables: { id, input: { address: params.viewQuery } } }), t`Saved ${name}`, VIEW_NOT_SAVED);

  return (
    <>
      <Button aria-haspopup="menu" onClick={(event) => setAnchor(event.currentTarget)}>
        <span style={{ maxWidth: 180, overflow: 'hidden', textOverflow: 'ellipsis' }}>
          {open ? (isChanged ? t`View: ${name} (changed)` : t`View: ${name}`) : t`Views`}
        </span>
      </Button>
      <Menu
        anchorEl={anchor}
        open={anchor !== undefined}
        onClose={() => setAnchor(undefined)}
        onClick={() => setAnchor(undefined)}
      >
        {error && <MenuItem disabled>{errorMessage(error, msg`Failed to load the views`)}</MenuItem>}
        {views.map((view) => (
          <MenuItem key={view.id} component={Link} to={addressOf(view)} selected={view === open}>
            <ListItemText primary={view.name} secondary={whoSees(view)} />
          </MenuItem>
        ))}
        {views.length > 0 && <Divider />}
        {own && isChanged && <MenuItem onClick={() => saveChanges(own.id)}>{t`Save the changes`}</MenuItem>}
        <MenuItem onClick={() => setDialog('new')}>{t`Save as a new view`}</MenuItem>
        {own && <MenuItem onClick={() => setDialog('rename')}>{t`Rename or share`}</MenuItem>}
        {canEdit && (
          <MenuItem onClick={() => setDialog('publish')}>
            {open?.publicUrl && !isChanged ? t`Public link` : t`Publish as a list`}
          </MenuItem>
        )}
        <MenuItem component={Link} to={`${paths.printPlants}?${params.viewQuery}&saved=${open?.id ?? ''}`}>
          {t`Print as a list`}
        </MenuItem>
        {own && (
          <MenuItem onClick={() => setDialog('delete')} sx={{ color: 'error.main' }}>{t`Delete the view`}</MenuItem>
        )}
        {params.viewQuery && (
          <MenuItem component={Link} to={paths.plantsWith({ view: 'table' })}>
            {t`Start afresh`}
          </MenuItem>
        )}
      </Menu>
      {dialog === 'new' && <SaveViewDialog params={params} onClose={close} />}
      {dialog === 'rename' && own && <SaveViewDialog params={params} view={own} onClose={close} />}
      {dialog === 'delete' && own && <DeleteViewDialog view={own} onClose={close} />}
      {dialog === 'publish' && (
        <PublishDialog params={params} columns={columns} view={isChanged ? undefined : open} onClose={close} />
      )}
    </>
  );
}
