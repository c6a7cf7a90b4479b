import { msg, t } from '@lingui/core/macro';
import LinearProgress from '@mui/material/LinearProgress';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { AlikePlaces } from '../features/transfer/AlikePlaces';
import { NameReview } from '../features/transfer/NameReview';
import {
  useAlikePlacesQuery,
  useMergeLocationsMutation,
  useMergeSourcesMutation,
  useUntidyNamesQuery,
} from '../features/transfer/tidying.generated';
import { errorMessage } from '../lib/errors';
import { paths } from '../lib/paths';
import { usePageTitle } from '../lib/usePageTitle';
import { Notice } from '../ui/Notice';
import { PageHeader } from '../ui/PageHeader';
import { ErrorPanel } from '../ui/panels';

function Untidy(): ReactElement {
  const [names, places] = [useUntidyNamesQuery(), useAlikePlacesQuery()];
  const [mergeSources] = useMergeSourcesMutation();
  const [mergeLocations] = useMergeLocationsMutation();

  const failed = [names, places].find(({ error }) => error);
  if (failed) {
    const message = errorMessage(failed.error, msg`Failed to look through the names`);
    return <ErrorPanel message={message} onRetry={() => failed.refetch()} />;
  }
  if (!names.data || !places.data) return <LinearProgress aria-label={t`Looking through the names…`} />;

  const { untidyNames } = names.data;
  const { alikeSources, alikeLocations } = places.data;
  if (untidyNames.length + alikeSources.length + alikeLocations.length === 0) {
    return <Notice severity="success">{t`There is nothing to tidy.`}</Notice>;
  }
  return (
    <Stack spacing={2.5}>
      {untidyNames.length > 0 && (
        <NameReview
          mendsPlants
          doubts={untidyNames}
          summary={t`These plants have no variety, or one that looks misspelt. A choice changes all the plants with that name, and "Accept all" takes the first choice for each.`}
        />
      )}
      <AlikePlaces title={t`Sources`} sets={alikeSources} merge={mergeSources} />
      <AlikePlaces title={t`Locations`} sets={alikeLocations} merge={mergeLocations} />
    </Stack>
  );
}

export function TidyPage(): ReactElement {
  usePageTitle(t`Tidy names`);
  return (
    <>
      <PageHeader title={t`Tidy names`} back={{ to: paths.import, label: t`Import` }} />
      <Untidy />
    </>
  );
}
