import { checks } from '@contract/checks';
import { FAILED } from '@contract/messages';
import { PLANT_STATUS_LABELS, type PlantStatus } from '@contract/vocabulary';
import { plural, t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { array, object } from 'yup';
import { checked } from '../../lib/validation';
import { FormSelect } from '../../ui/fields';
import { FormChips } from '../../ui/listFields';
import { Modal } from '../../ui/Modal';
import { ModalSubmit } from '../../ui/ModalSubmit';
import { labelledOptions } from '../../ui/options';
import { SaveForm } from '../../ui/SaveForm';
import { toast } from '../../ui/toasts';
import { LocationField } from '../locations/LocationField';
import type { LocationNameFragment } from '../locations/locations.generated';
import { PlantNames } from '../plants/PlantNames';
import type { BulkActionProps } from './bulkAction';
import { useUpdatePlants } from '../plants/plantMutations';
import { useWordsInUse } from '../plants/useWordsInUse';

export type PlantChange = 'move' | 'tag' | 'status';

interface ChangeValues {
  location: LocationNameFragment | null;
  addTags: string[];
  removeTags: string[];
  status: PlantStatus;
}

const START: ChangeValues = { location: null, addTags: [], removeTags: [], status: 'GROWING' };
const SCHEMA = object({ addTags: array(checked(checks.tag)), removeTags: array(checked(checks.tag)) });

interface ChangePlantsDialogProps extends BulkActionProps {
  change: PlantChange;
  onClose: () => void;
}

export function ChangePlantsDialog({ change, plantIds, onClose, onDone }: ChangePlantsDialogProps): ReactElement {
  const updatePlants = useUpdatePlants();
  const { tags } = useWordsInUse();
  const count = plantIds.length;
  const titles = {
    move: plural(count, { one: 'Move # plant', other: 'Move # plants' }),
    tag: plural(count, { one: 'Tag # plant', other: 'Tag # plants' }),
    status: plural(count, { one: 'Set the status of # plant', other: 'Set the status of # plants' }),
  };

  async function save({ location, addTags, removeTags, status }: ChangeValues): Promise<void> {
    const inputs = { move: { locationId: location?.id ?? null }, tag: { addTags, removeTags }, status: { status } };
    await updatePlants(plantIds, inputs[change]);
    const place = location?.path;
    const done = {
      move: place
        ? plural(count, {
            one: `Moved # plant to ${place}`,
            other: `Moved # plants to ${place}`,
          })
        : plural(count, { one: 'Cleared the location of # plant', other: 'Cleared the location of # plants' }),
      tag: plural(count, { one: 'Changed the tags of # plant', other: 'Changed the tags of # plants' }),
      status: plural(count, { one: 'Changed the status of # plant', other: 'Changed the status of # plants' }),
    };
    toast.success(done[change]);
    onDone();
  }

  return (
    <Modal open size="sm" title={titles[change]} onClose={onClose}>
      <SaveForm initialValues={START} schema={SCHEMA} fallback={FAILED.updatePlant} onSave={save}>
        <PlantNames plantIds={plantIds} />
        {change === 'move' && (
          <>
            <LocationField />
            <Typography variant="body2" color="textSecondary">
              {t`Leave it empty to take them out of any location.`}
            </Typography>
          </>
        )}
        {change === 'tag' && (
          <>
            <FormChips name="addTags" label={t`Add tags`} suggestions={tags} />
            <FormChips name="removeTags" label={t`Remove tags`} suggestions={tags} />
          </>
        )}
        {change === 'status' && (
          <FormSelect name="status" label={t`Status`} options={labelledOptions(PLANT_STATUS_LABELS)} />
        )}
        <ModalSubmit onCancel={onClose}>{t`Save`}</ModalSubmit>
      </SaveForm>
    </Modal>
  );
}
