import { PAGE_SIZE } from '@contract/limits';
import { FAILED } from '@contract/messages';
import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import ListItemText from '@mui/material/ListItemText';
import Stack from '@mui/material/Stack';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { say } from '../../lib/language';
import { useDebounced } from '../../lib/useDebounced';
import { ErrorNotice } from '../../ui/Notice';
import { SEARCHING, SearchPicker } from '../../ui/SearchPicker';
import { confirmSettled } from '../../ui/unsettled';
import { type LabelPlantsQuery, useAttachLabelMutation, useLabelPlantsQuery } from './labels.generated';
import type { BlankLabelProps } from './NameLabelForm';

type Plant = LabelPlantsQuery['plants']['items'][number];

export function AttachLabelForm({ qrCodeId, onAttached }: BlankLabelProps): ReactElement {
  const [plant, setPlant] = useState<Plant | null>(null);
  const [query, setQuery] = useState('');
  const search = useDebounced(query);
  const found = useLabelPlantsQuery({ variables: { filter: { search }, limit: PAGE_SIZE.picker, offset: 0 } });
  const plants = found.data?.plants.items ?? [];
  const isSearching = (!found.data && !found.error) || search !== query;
  const outcome = found.error ? errorMessage(found.error, FAILED.listPlants) : t`No plants match`;
  const whyNone = isSearching ? say(SEARCHING) : outcome;

  const [attach, { loading, error }] = useAttachLabelMutation({
    onCompleted: ({ attachLabel }) => onAttached(attachLabel.id),
  });

  return (
    <Stack
      component="form"
      noValidate
      spacing={2}
      onSubmit={(event) => {
        event.preventDefault();
        if (!confirmSettled(event.currentTarget)) return;
        // A failure shows through `error`.
        if (plant) attach({ variables: { qrCodeId, plantId: plant.id } }).catch(() => undefined);
      }}
    >
      <ErrorNotice message={error && errorMessage(error, msg`Failed to attach the label`)} />
      <SearchPicker
        label={t`Plant`}
        placeholder={t`Name or number`}
        helperText={t`Its other labels keep working.`}
        value={plant}
        onChange={setPlant}
        query={query}
        onQueryChange={setQuery}
        items={plants}
        loading={isSearching}
        message={plants.length === 0 ? whyNone : undefined}
        labelOf={(item) => item.displayName}
        renderItem={(item) => <ListItemText primary={item.displayName} secondary={t`No. ${{ number: item.number }}`} />}
      />
      <Button type="submit" variant="contained" disabled={!plant || loading}>
        {t`Attach label`}
      </Button>
    </Stack>
  );
}
