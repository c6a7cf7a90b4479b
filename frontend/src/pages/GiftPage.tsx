import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { useClaimGiftMutation, useGiftOfferQuery } from '../features/gifts/gifts.generated';
import { evictPlantLists } from '../features/plants/plantCache';
import { BotanicalName } from '../features/varieties/BotanicalName';
import { errorCode, errorMessage } from '../lib/errors';
import { paths } from '../lib/paths';
import { useCollections } from '../lib/useCollection';
import { usePageTitle } from '../lib/usePageTitle';
import { ErrorNotice } from '../ui/Notice';
import { PageHeader } from '../ui/PageHeader';
import { EmptyPanel, ErrorPanel } from '../ui/panels';
import { Section } from '../ui/Section';
import { SelectField } from '../ui/SelectField';
import { PageSkeleton } from '../ui/skeletons';

export function GiftPage(): ReactElement {
  usePageTitle('A gift');
  const { id: qrCodeId = '' } = useParams();
  const navigate = useNavigate();
  const choices = useCollections().all.filter(({ role }) => role !== 'VIEWER');
  const [chosenId, setChosenId] = useState<string>();
  const collectionId = chosenId ?? choices[0]?.id;
  const { data, error, refetch } = useGiftOfferQuery({ variables: { qrCodeId }, fetchPolicy: 'network-only' });
  const [claim, claiming] = useClaimGiftMutation({
    update: evictPlantLists,
    onCompleted: ({ claimGift }) => void navigate(paths.plant(claimGift.id), { replace: true }),
  });

  if ([error, claiming.error].some((failure) => errorCode(failure) === 'NOT_FOUND')) {
    return (
      <EmptyPanel title="This gift is no longer on offer">
        It has been claimed, or its giver has withdrawn it.
      </EmptyPanel>
    );
  }
  if (error) return <ErrorPanel message={errorMessage(error, 'Failed to open the gift')} onRetry={() => refetch()} />;
  if (!data) return <PageSkeleton />;

  const { displayName, variety, sourceName } = data.giftOffer;
  return (
    <Stack sx={{ maxWidth: 560 }}>
      <PageHeader
        title="A gift for you"
        subtitle="It comes with its history, and the label in its pot becomes yours."
      />
      <Section title={displayName}>
        <Stack spacing={2}>
          {variety && <BotanicalName variety={variety} />}
          {sourceName && <Typography color="textSecondary">Originally from {sourceName}</Typography>}
          {choices.length > 1 && (
            <SelectField
              label="Collection"
              options={choices.map(({ id, name }) => ({ value: id, label: name }))}
              value={collectionId}
              onChange={setChosenId}
            />
          )}
          <ErrorNotice message={claiming.error && errorMessage(claiming.error, 'Failed to claim the gift')} />
          <Button
            variant="contained"
            disabled={claiming.loading}
            onClick={() => void claim({ variables: { qrCodeId, collectionId } }).catch(() => undefined)}
          >
            Add to my plants
          </Button>
        </Stack>
      </Section>
    </Stack>
  );
}
