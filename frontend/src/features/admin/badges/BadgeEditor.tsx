import { BADGE_ICONS, BADGE_VARIANTS } from '@contract/vocabulary';
import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { FormSelect, FormTextField } from '../../../ui/fields';
import { ModalSubmit } from '../../../ui/ModalSubmit';
import { Modal } from '../../../ui/Modal';
import { labelledOptions } from '../../../ui/options';
import { SaveForm } from '../../../ui/SaveForm';
import { toast } from '../../../ui/toasts';
import { BadgeSeal } from '../../badges/BadgeSeal';
import { CATEGORY_LABELS } from '../../badges/shownBadge';
import { type EditableBadgeFragment, useCreateBadgeMutation, useUpdateBadgeMutation } from './badgeAdmin.generated';
import { badgeSchema, type BadgeValues, definitionOf, idFromName, valuesOf } from './badgeForm';
import { BadgePreview } from './BadgePreview';
import { RuleFields } from './RuleFields';
import { SealChoice } from './SealChoice';

function BadgeFields({ isNew }: { isNew: boolean }): ReactElement {
  const { values, setValues } = useFormikContext<BadgeValues>();
  // The id follows the name until it is given one of its own.
  const isIdFollowing = isNew && values.badgeId === idFromName(values.name);
  const rename = (name: string): void =>
    void setValues({ ...values, name, badgeId: isIdFollowing ? idFromName(name) : values.badgeId });

  return (
    <Box
      sx={{
        display: 'grid',
        gap: 3,
        alignItems: 'start',
        gridTemplateColumns: { xs: '100%', md: 'minmax(0, 1fr) 340px' },
      }}
    >
      <Stack spacing={2} useFlexGap>
        <FormTextField name="name" label={t`Name`} onChange={(event) => rename(event.target.value)} />
        <FormTextField name="description" label={t`Description`} multiline />
        <Stack direction={{ xs: 'column', sm: 'row' }} spacing={2}>
          <FormTextField
            name="badgeId"
            label={t`Badge id`}
            disabled={!isNew}
            helperText={t`Used by scripts; never changes`}
          />
          <FormSelect name="category" label={t`Category`} options={labelledOptions(CATEGORY_LABELS)} />
        </Stack>
        <RuleFields />
        <SealChoice
          name="icon"
          legend={t`Icon`}
          choices={BADGE_ICONS}
          renderSeal={(icon) => <BadgeSeal icon={icon} variant="default" size={40} />}
        />
        <SealChoice
          name="variant"
          legend={t`Variant`}
          choices={BADGE_VARIANTS}
          renderSeal={(variant) => <BadgeSeal icon={values.icon} variant={variant} size={40} />}
        />
      </Stack>
      <Box sx={{ position: 'sticky', top: 0 }}>
        <BadgePreview values={values} />
      </Box>
    </Box>
  );
}

interface BadgeEditorProps {
  /** Left out for a new badge. */
  badge?: EditableBadgeFragment;
  onClose: () => void;
}

export function BadgeEditor({ badge, onClose }: BadgeEditorProps): ReactElement {
  const [createBadge] = useCreateBadgeMutation();
  const [updateBadge] = useUpdateBadgeMutation();

  async function save(values: BadgeValues): Promise<void> {
    const input = definitionOf(values);
    if (badge) await updateBadge({ variables: { id: badge.id, input } });
    else await createBadge({ variables: { input: { ...input, badgeId: values.badgeId } } });
    toast.success(badge ? t`Badge saved` : t`Badge created`);
    onClose();
  }

  return (
    <Modal open size="xl" title={badge ? t`Edit ${{ name: badge.name }}` : t`New badge`} onClose={onClose}>
      <SaveForm initialValues={valuesOf(badge)} schema={badgeSchema} fallback={msg`Failed to save badge`} onSave={save}>
        <BadgeFields isNew={!badge} />
        <ModalSubmit onCancel={onClose} pendingLabel={t`Saving...`}>
          {badge ? t`Save badge` : t`Create badge`}
        </ModalSubmit>
      </SaveForm>
    </Modal>
  );
}
