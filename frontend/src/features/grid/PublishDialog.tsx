import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormLabel from '@mui/material/FormLabel';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { announce } from '../../ui/announce';
import { CopyField } from '../../ui/CopyField';
import { FormTextField } from '../../ui/fields';
import { Modal, ModalActions } from '../../ui/Modal';
import { SaveForm } from '../../ui/SaveForm';
import { SubmitButton } from '../../ui/SubmitButton';
import { toast } from '../../ui/toasts';
import type { PlantListParams } from '../plants/usePlantListParams';
import type { Columns } from './columns';
import { useSaveNewView, VIEW_NOT_SAVED, VIEW_SCHEMA } from './SaveViewDialog';
import { usePublishViewMutation, useUnpublishViewMutation, type ViewDetailsFragment } from './views.generated';

interface PublishDialogProps {
  params: PlantListParams;
  columns: Columns;
  /** Undefined if the list is not saved as it is now. Publishing then saves it. */
  view: ViewDetailsFragment | undefined;
  onClose: () => void;
}

export function PublishDialog({
  params,
  columns: { shown, shownFirst: offered },
  onClose,
  ...props
}: PublishDialogProps): ReactElement {
  const saveNew = useSaveNewView(params);
  const [publish] = usePublishViewMutation();
  const [unpublish] = useUnpublishViewMutation();
  const [view, setView] = useState(props.view);
  // Only what a plant's public page shows anyway is ticked unasked.
  const open = shown
    .filter(({ key, field }) => key === 'name' || key === 'variety' || field?.isPublic)
    .map(({ key }) => key);
  const [start] = useState({ name: view?.name ?? t`Plant list`, keys: view?.publicUrl ? view.publicColumns : open });

  async function save({ name, keys }: typeof start): Promise<void> {
    const saved = view ?? (await saveNew({ name, isShared: true }));
    if (!saved) return;
    setView(saved);
    const columns = offered.map(({ key }) => key).filter((key) => keys.includes(key));
    setView((await publish({ variables: { id: saved.id, input: { columns } } })).data?.publishView);
    toast.success(t`Published ${{ name: saved.name }}`);
  }

  const stop = (id: string): void =>
    announce(unpublish({ variables: { id } }).then(onClose), t`The link no longer works`, VIEW_NOT_SAVED);

  return (
    <Modal open title={view ? t`Publish ${{ name: view.name }}` : t`Publish as a list`} onClose={onClose}>
      <SaveForm initialValues={start} schema={VIEW_SCHEMA} fallback={VIEW_NOT_SAVED} onSave={save}>
        {({ values, handleChange }) => (
          <>
            {view?.publicUrl && <CopyField label={t`Public link`} value={view.publicUrl} />}
            {!view && <FormTextField name="name" label={t`Name`} />}
            <Typography variant="body2" color="textSecondary">
              {t`Anyone with the link sees the plants that match at that moment, with only the columns that you tick. Plants whose public page is switched off are left out.`}
            </Typography>
            <Box component="fieldset" sx={{ m: 0, p: 0, border: 0, minWidth: 0 }}>
              <FormLabel component="legend">{t`Columns that visitors see`}</FormLabel>
              <Box
                sx={{
                  display: 'grid',
                  gridTemplateColumns: 'repeat(auto-fill, minmax(150px, 1fr))',
                  overflowWrap: 'anywhere',
                }}
              >
                {offered.map(({ key, label }) => (
                  <FormControlLabel
                    key={key}
                    label={label}
                    control={
                      <Checkbox name="keys" value={key} checked={values.keys.includes(key)} onChange={handleChange} />
                    }
                  />
                ))}
              </Box>
            </Box>
            <ModalActions>
              {view?.publicUrl && (
                <Button color="error" onClick={() => stop(view.id)}>
                  {t`Stop publishing`}
                </Button>
              )}
              <Button color="inherit" onClick={onClose}>
                {view?.publicUrl ? t`Done` : t`Cancel`}
              </Button>
              <SubmitButton>{view?.publicUrl ? t`Save` : t`Publish`}</SubmitButton>
            </ModalActions>
          </>
        )}
      </SaveForm>
    </Modal>
  );
}
