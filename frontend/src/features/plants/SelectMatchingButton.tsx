import { useApolloClient } from '@apollo/client/react';
import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { LOCALE } from '../../lib/locale';
import { toast } from '../../ui/toasts';
import type { Selection } from '../../ui/useSelection';
import { MatchingPlantIdsDocument } from './plants.generated';
import type { PlantListParams } from './usePlantListParams';

interface SelectMatchingButtonProps {
  params: PlantListParams;
  total: number;
  selection: Selection;
}

/** Selects the plants on every page of the list. */
export function SelectMatchingButton({
  params: { filter, sort },
  total,
  selection,
}: SelectMatchingButtonProps): ReactElement {
  const client = useApolloClient();
  const [isLoading, setLoading] = useState(false);

  async function select(): Promise<void> {
    setLoading(true);
    try {
      const { data } = await client.query({
        query: MatchingPlantIdsDocument,
        variables: { filter, sort },
        fetchPolicy: 'no-cache',
      });
      const ids = data?.plantIds ?? [];
      selection.set(ids, true);
      if (ids.length < total)
        toast.info(t`Selected ${{ count: ids.length.toLocaleString(LOCALE) }}, the most that one action can take`);
    } catch (error) {
      toast.error(errorMessage(error, FAILED.listPlants));
    } finally {
      setLoading(false);
    }
  }

  return (
    <Button size="small" loading={isLoading} onClick={() => void select()}>
      {t`Select all ${{ total: total.toLocaleString(LOCALE) }}`}
    </Button>
  );
}
