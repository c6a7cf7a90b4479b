import { LABEL_LIMITS } from '@contract/labels';
import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import { type ReactElement, useState } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { errorMessage } from '../../lib/errors';
import { LOCALE } from '../../lib/locale';
import { paths } from '../../lib/paths';
import { useUrlParams } from '../../lib/useUrlParams';
import { SearchField } from '../../ui/SearchField';
import { toast } from '../../ui/toasts';
import type { Selection } from '../../ui/useSelection';
import { LocationSearch } from '../locations/LocationSearch';
import { useLocationById } from '../locations/useLocationById';
import { useMatchingPlantIdsLazyQuery } from '../plants/plants.generated';
import { BotanicalName } from '../varieties/BotanicalName';
import { ChoiceList, CHOICES_PER_PAGE } from './ChoiceList';
import { useLabelPlantsQuery } from './labels.generated';

const noPlants = (): ReactElement => (
  <Trans>
    No plants yet.{' '}
    <Link component={RouterLink} to={paths.addPlant}>
      Add one
    </Link>
    , or print blank labels and name each plant at its pot.
  </Trans>
);

export function PlantChoices({ selection }: { selection: Selection }): ReactElement {
  const params = useUrlParams();
  const [page, setPage] = useState(1);
  const narrow = (changes: Record<string, string | undefined>): void => {
    params.update(changes, { replace: true });
    setPage(1);
  };
  const filter = {
    search: params.text('search') || null,
    locationId: params.text('location') || null,
    labelPrinted: params.text('unprinted') ? false : null,
  };
  const query = useLabelPlantsQuery({
    variables: { filter, limit: CHOICES_PER_PAGE, offset: (page - 1) * CHOICES_PER_PAGE },
  });
  const plants = (query.data ?? query.previousData)?.plants;
  const total = plants?.total ?? 0;

  const [findIds, finding] = useMatchingPlantIdsLazyQuery({ fetchPolicy: 'no-cache' });
  const chooseAll = (): void =>
    void findIds({ variables: { filter } }).then(
      ({ data }) => selection.set(data?.plantIds ?? [], true),
      (error: unknown) => toast.error(errorMessage(error, msg`Failed to choose the plants`)),
    );

  return (
    <Stack spacing={1}>
      <SearchField label={t`Search plants`} value={params.text('search')} onChange={(search) => narrow({ search })} />
      <LocationSearch
        value={useLocationById(params.text('location'))}
        onChange={(location) => narrow({ location: location?.id })}
      />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center' }}>
        <FormControlLabel
          label={t`Not yet printed`}
          sx={{ flexGrow: 1, mr: 0 }}
          control={
            <Checkbox
              checked={filter.labelPrinted === false}
              onChange={(_event, only) => narrow({ unprinted: only ? '1' : undefined })}
            />
          }
        />
        <Button disabled={total === 0 || finding.loading} onClick={chooseAll}>
          {total > LABEL_LIMITS.labels
            ? t`Choose the first ${{ labels: LABEL_LIMITS.labels.toLocaleString(LOCALE) }}`
            : t`Choose all ${{ total: total.toLocaleString(LOCALE) }}`}
        </Button>
      </Box>
      <ChoiceList
        choices={plants?.items.map(({ id, displayName, number, variety, qrCodeId }) => ({
          id,
          qrCodeId,
          name: displayName,
          detail: (
            <>
              {t`No. ${number}`}
              {variety && (
                <>
                  {' '}
                  · <BotanicalName variety={variety} />
                </>
              )}
            </>
          ),
        }))}
        total={plants?.total}
        page={page}
        onPage={setPage}
        selection={selection}
        query={query}
        emptyMessage={Object.values(filter).every((value) => value === null) ? noPlants() : t`No plants match.`}
      />
    </Stack>
  );
}
