import { checks } from '@contract/checks';
import { MOST_ON_SHOW } from '@contract/photos';
import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { object } from 'yup';
import { checked } from '../../lib/validation';
import { announce } from '../../ui/announce';
import { FormTextField } from '../../ui/fields';
import { Pagination } from '../../ui/Pagination';
import { SaveForm } from '../../ui/SaveForm';
import { Section } from '../../ui/Section';
import { SettingSwitch } from '../../ui/SettingSwitch';
import { SubmitButton } from '../../ui/SubmitButton';
import { toast } from '../../ui/toasts';
import { PhotoImage, photoLabel } from '../photos/PhotoImage';
import {
  useGardenPageContentQuery,
  usePutPhotoOnShowMutation,
  useUpdateGardenPageMutation,
} from './visitors.generated';

const FAILED = msg`Failed to update the collection`;
const SCHEMA = object({ introduction: checked(checks.introduction) });
const PER_PAGE = 24;
const TICK = { position: 'absolute', top: 2, left: 2, '&, &:hover': { bgcolor: 'background.paper' } };

/** What the garden's public page shows besides its plants. */
export function GardenPageSection(): ReactElement | null {
  const [page, setPage] = useState(1);
  const query = useGardenPageContentQuery({ variables: { limit: PER_PAGE, offset: (page - 1) * PER_PAGE } });
  const [update, { loading }] = useUpdateGardenPageMutation();
  const [putOnShow] = usePutPhotoOnShowMutation();
  const data = query.data ?? query.previousData;
  if (!data) return null;
  const { collection, locationPhotos: photos } = data;

  async function save(input: { introduction: string }): Promise<void> {
    await update({ variables: { input } });
    toast.success(t`Saved`);
  }
  return (
    <Section title={t`Garden page`}>
      <Stack spacing={2} useFlexGap>
        <SaveForm
          initialValues={{ introduction: collection.introduction ?? '' }}
          schema={SCHEMA}
          fallback={FAILED}
          onSave={save}
        >
          <FormTextField name="introduction" label={t`Introduction`} multiline minRows={3} />
          <SubmitButton sx={{ alignSelf: 'start' }}>{t`Save introduction`}</SubmitButton>
        </SaveForm>
        <SettingSwitch
          label={t`Show the map`}
          hint={t`Visitors then see its picture, the names of its locations and the pins of public plants. A plant's pin can be kept off it.`}
          checked={collection.hasPublicMap}
          disabled={loading}
          onChange={(hasPublicMap) => announce(update({ variables: { input: { hasPublicMap } } }), t`Saved`, FAILED)}
        />
        <Typography variant="body2" color="textSecondary">
          {photos.total > 0
            ? t`Tick up to ${{ most: MOST_ON_SHOW }} photos of the garden for visitors to see.`
            : t`Add photos to a location or to the garden, and you can choose some here for visitors to see.`}
        </Typography>
        <Box sx={{ display: 'grid', gap: 1, gridTemplateColumns: 'repeat(auto-fill, minmax(96px, 1fr))' }}>
          {photos.items.map((photo) => (
            <Box
              component="label"
              key={photo.id}
              sx={{ position: 'relative', aspectRatio: 1, borderRadius: '10px', overflow: 'hidden' }}
            >
              <PhotoImage photo={photo} alt="" />
              <Checkbox
                checked={photo.isOnShow}
                sx={TICK}
                slotProps={{ input: { 'aria-label': photoLabel(photo) } }}
                onChange={(_, isOnShow) =>
                  announce(putOnShow({ variables: { id: photo.id, isOnShow } }), t`Saved`, FAILED)
                }
              />
            </Box>
          ))}
        </Box>
        <Pagination page={page} pageSize={PER_PAGE} total={photos.total} onChange={setPage} />
      </Stack>
    </Section>
  );
}
