import { PLANT_STATUS_LABELS } from '@contract/vocabulary';
import { t } from '@lingui/core/macro';
import Chip from '@mui/material/Chip';
import FormHelperText from '@mui/material/FormHelperText';
import type { ReactElement } from 'react';
import { FieldRow } from '../../ui/FieldRow';
import { MultiSelect } from '../../ui/MultiSelect';
import { labelledOptions } from '../../ui/options';
import { SelectField } from '../../ui/SelectField';
import { LocationSearch } from '../locations/LocationSearch';
import { useLocationById } from '../locations/useLocationById';
import { SourceSearch } from '../sources/SourceSearch';
import { useSource } from '../sources/useSource';
import { wordOptions } from '../varieties/varietyWords';
import { ProblemFilter } from './ProblemFilter';
import type { PlantListParams } from './usePlantListParams';
import { useWordsInUse } from './useWordsInUse';

/** The choices, and whatever else the address asks for. */
const including = (values: readonly string[], chosen: string): string[] =>
  [...new Set([...values, chosen])].filter(Boolean);

export function PlantFilters({ params }: { params: PlantListParams }): ReactElement {
  const { filter, text, update } = params;
  const { tags, types, hasFailed } = useWordsInUse();
  return (
    <FieldRow minWidth={150}>
      <MultiSelect
        label={t`Status`}
        options={labelledOptions(PLANT_STATUS_LABELS)}
        value={params.isLivingOnly ? [] : (filter.statuses ?? [])}
        onChange={(status) => update({ status })}
      />
      <SelectField
        label={t`Plant type`}
        emptyLabel={t`All types`}
        options={wordOptions(including(types, text('type')))}
        value={text('type')}
        onChange={(type) => update({ type })}
      />
      <SelectField
        label={t`Tag`}
        emptyLabel={t`All tags`}
        options={including(tags, text('tag')).map((tag) => ({ value: tag, label: tag }))}
        value={text('tag')}
        onChange={(tag) => update({ tag })}
      />
      <SelectField
        label={t`Toxicity`}
        emptyLabel={t`All plants`}
        options={[{ value: 'pets', label: t`Toxic to pets` }]}
        value={filter.toxicToPets ? 'pets' : ''}
        onChange={(toxic) => update({ toxic })}
      />
      <ProblemFilter params={params} />
      <SourceSearch value={useSource(text('sourceId'))} onChange={(source) => update({ sourceId: source?.id })} />
      <LocationSearch
        value={useLocationById(text('locationId'))}
        onChange={(location) => update({ locationId: location?.id })}
      />
      {hasFailed && <FormHelperText error>{t`Failed to load the types and tags`}</FormHelperText>}
      {filter.parentId && (
        <Chip
          label={t`Raised from one plant`}
          onDelete={() => update({ parentId: undefined })}
          sx={{ alignSelf: 'center' }}
        />
      )}
    </FieldRow>
  );
}
