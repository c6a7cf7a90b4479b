import { checks } from '@contract/checks';
import { FAILED } from '@contract/messages';
import { PLANT_STATUS_LABELS, type PlantStatus } from '@contract/vocabulary';
import { counted } from '@contract/wording';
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
const TITLES = { move: 'Move', tag: 'Tag', status: 'Set the status of' };

interface ChangePlantsDialogProps extends BulkActionProps {
  change: PlantChange;
  onClose: () => void;
}

export function ChangePlantsDialog({ change, plantIds, onClose, onDone }: ChangePlantsDialogProps): ReactElement {
  const updatePlants = useUpdatePlants();
  const { tags } = useWordsInUse();
  const subject = counted(plantIds.length, 'plant');

  async function save({ location, addTags, removeTags, status }: ChangeValues): Promise<void> {
    const inputs = { move: { locationId: location?.id ?? null }, tag: { addTags, removeTags }, status: { status } };
    await updatePlants(plantIds, inputs[change]);
    const done = {
      move: location ? `Moved ${subject} to ${location.path}` : `Cleared the location of ${subject}`,
      tag: `Changed the tags of ${subject}`,
      status: `Changed the status of ${subject}`,
    };
    toast.success(done[change]);
    onDone();
  }

  return (
    <Modal open size="sm" title={`${TITLES[change]} ${subject}`} onClose={onClose}>
      <SaveForm initialValues={START} schema={SCHEMA} fallback={FAILED.updatePlant} onSave={save}>
        <PlantNames plantIds={plantIds} />
        {change === 'move' && (
          <>
            <LocationField />
            <Typography variant="body2" color="textSecondary">
              Leave it empty to take them out of any location.
            </Typography>
          </>
        )}
        {change === 'tag' && (
          <>
            <FormChips name="addTags" label="Add tags" suggestions={tags} />
            <FormChips name="removeTags" label="Remove tags" suggestions={tags} />
          </>
        )}
        {change === 'status' && (
          <FormSelect name="status" label="Status" options={labelledOptions(PLANT_STATUS_LABELS)} />
        )}
        <ModalSubmit onCancel={onClose}>Save</ModalSubmit>
      </SaveForm>
    </Modal>
  );
}
