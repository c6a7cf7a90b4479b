import type { CareKind } from '@contract/care';
import { plural } from '@lingui/core/macro';
import type { ReactElement, ReactNode } from 'react';
import { useToday } from '../../lib/useViewer';
import { Modal } from '../../ui/Modal';
import { SaveForm } from '../../ui/SaveForm';
import { useUnitSystem } from './unitSystem';
import { announceLogged, careLabel, LOG_FAILED } from './announceLogged';
import { EntryFields } from './EntryFields';
import { entryInput, entrySchema, entryValues } from './entryValues';
import { useLogCare } from './useLogCare';

export interface CareToLog {
  plantIds: string[];
  /** What to call the plant, if there is only one. */
  name: string;
  kind: CareKind;
}

interface LogCareDialogProps {
  care: CareToLog;
  onClose: () => void;
  onSaved?: () => void;
  /** Shown above the fields. */
  children?: ReactNode;
}

export function LogCareDialog({ care, onClose, onSaved, children }: LogCareDialogProps): ReactElement {
  const { plantIds, name, kind } = care;
  const count = plantIds.length;
  const logCare = useLogCare();
  // Not a sheet, which at rest has no room for the Amount field.
  return (
    <Modal open onClose={onClose} title={plural(count, { 1: `Log for ${name}`, other: 'Log for # plants' })}>
      <SaveForm
        initialValues={entryValues(kind, useToday(), useUnitSystem())}
        schema={entrySchema}
        fallback={LOG_FAILED}
        onSave={async (values) => {
          const label = careLabel(values.kind, count, name);
          announceLogged(label, await logCare({ ...entryInput(values), plantIds, photoKeys: values.photoKeys }, label));
          onClose();
          onSaved?.();
        }}
      >
        {children}
        <EntryFields
          plantId={plantIds.length === 1 ? plantIds[0] : undefined}
          plantCount={plantIds.length}
          onCancel={onClose}
        />
      </SaveForm>
    </Modal>
  );
}
