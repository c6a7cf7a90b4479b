import { MAP_LIMITS } from '@contract/map';
import { MAX_PHOTO_BYTES, PHOTO_TOO_LARGE } from '@contract/photos';
import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { type ReactElement, useRef } from 'react';
import { object } from 'yup';
import { Refusal } from '../../lib/errors';
import { say } from '../../lib/language';
import { rest } from '../../lib/rest';
import { FieldRow } from '../../ui/FieldRow';
import { FormDialog } from '../../ui/FormDialog';
import { NumberField } from '../../ui/NumberField';
import { useUpdateMapMutation } from './map.generated';
import type { MapData } from './mapThings';

interface Values {
  widthMetres: number;
  lengthMetres: number;
  picture: File | 'kept' | null;
}

const SCHEMA = object();

/** The server knows a picture that it has already, so a second try adds no copy. */
async function upload(file: File): Promise<string> {
  if (file.size > MAX_PHOTO_BYTES) throw new Refusal(say(PHOTO_TOO_LARGE));
  const body = new FormData();
  body.set('file', file);
  return (await rest<{ id: string }>('POST', '/api/location-photos', { body })).id;
}

export function MapSheetDialog({ data, onClose }: { data: MapData; onClose: () => void }): ReactElement {
  const [update] = useUpdateMapMutation();
  const chooser = useRef<HTMLInputElement>(null);
  const start: Values = {
    widthMetres: data.widthMetres,
    lengthMetres: data.lengthMetres,
    picture: data.picture && 'kept',
  };

  async function save(_values: Values, { picture, ...size }: Partial<Values>): Promise<void> {
    const pictureId = picture instanceof File ? await upload(picture) : picture;
    await update({ variables: { input: { ...size, pictureId } } });
  }

  return (
    <FormDialog
      title={t`Picture and size`}
      initialValues={start}
      schema={SCHEMA}
      fallback={msg`Failed to save the map`}
      onSave={save}
      onClose={onClose}
    >
      {({ values, setFieldValue }) => {
        const side = (name: 'widthMetres' | 'lengthMetres', label: string): ReactElement => (
          <NumberField
            label={label}
            value={values[name]}
            min={1}
            max={MAP_LIMITS.metres}
            unit="m"
            onChange={(metres) => void setFieldValue(name, metres)}
          />
        );
        return (
          <>
            <Typography color="textSecondary">
              {t`The map lies on a plain grid, or on a drawing or aerial photo of your own. Pins and shapes keep their place between its edges when you change it.`}
            </Typography>
            <input
              ref={chooser}
              hidden
              type="file"
              accept="image/*"
              onChange={({ target }) => void setFieldValue('picture', target.files?.[0] ?? values.picture)}
            />
            <Button variant="outlined" onClick={() => chooser.current?.click()} sx={{ overflowWrap: 'anywhere' }}>
              {values.picture instanceof File ? values.picture.name : t`Choose a picture`}
            </Button>
            {values.picture && (
              <Button onClick={() => void setFieldValue('picture', null)}>{t`Use a plain grid`}</Button>
            )}
            <FieldRow minWidth={130}>
              {side('widthMetres', t`From left to right`)}
              {!values.picture && side('lengthMetres', t`From top to bottom`)}
            </FieldRow>
          </>
        );
      }}
    </FormDialog>
  );
}
