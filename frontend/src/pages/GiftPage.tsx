import { isAtLeast } from '@contract/roles';
import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { useClaimGiftMutation, useGiftOfferQuery } from '../features/gifts/gifts.generated';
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
  usePageTitle(t`A gift`);
  const { id: qrCodeId = '' } = useParams();
  const navigate = useNavigate();
  const collections = useCollections().all;
  const [chosenId, setChosenId] = useState<string>();
  const { data, error, refetch } = useGiftOfferQuery({ variables: { qrCodeId }, fetchPolicy: 'network-only' });
  const [claim, claiming] = useClaimGiftMutation({
    onCompleted: ({ claimGift }) => void navigate(paths.plant(claimGift.id), { replace: true }),
  });

  if ([error, claiming.error].some((failure) => errorCode(failure) === 'NOT_FOUND')) {
    return <EmptyPanel title={t`This gift is no longer on offer`}>{t`It has been claimed or withdrawn.`}</EmptyPanel>;
  }
  if (error)
    return <ErrorPanel message={errorMessage(error, msg`Failed to open the gift`)} onRetry={() => refetch()} />;
  if (!data) return <PageSkeleton />;

  const { displayName, variety, sourceName, plantId, collectionId: giverId } = data.giftOffer;
  const giver = collections.find(({ id }) => id === giverId);
  const choices = collections.filter(({ id, role }) => isAtLeast(role, 'EDITOR') && id !== giverId);
  const chosen = choices.find(({ id }) => id === chosenId) ?? choices[0];
  return (
    <Stack sx={{ maxWidth: 560 }}>
      <PageHeader
        title={giver ? t`A gift from ${{ name: giver.name }}` : t`A gift for you`}
        subtitle={
          giver
            ? t`Nobody has claimed this label yet. It is for whoever gets the pot.`
            : t`It comes with its history, and the label in its pot becomes yours.`
        }
      />
      <Section title={displayName}>
        <Stack spacing={2}>
          {variety && <BotanicalName variety={variety} />}
          {sourceName && <Typography color="textSecondary">{t`Originally from ${sourceName}`}</Typography>}
          {plantId && (
            <Button variant="contained" component={Link} to={paths.plant(plantId)}>
              {t`Open the plant that it is from`}
            </Button>
          )}
          {choices.length > 1 && (
            <SelectField
              label={t`Collection`}
              options={choices.map(({ id, name }) => ({ value: id, label: name }))}
              value={chosen?.id}
              onChange={setChosenId}
            />
          )}
          <ErrorNotice message={claiming.error && errorMessage(claiming.error, msg`Failed to claim the gift`)} />
          {chosen && (
            <Button
              variant={giver ? 'outlined' : 'contained'}
              disabled={claiming.loading}
              onClick={() => void claim({ variables: { qrCodeId, collectionId: chosen.id } }).catch(() => undefined)}
            >
              {giver ? t`Take it into ${{ name: chosen.name }}` : t`Add to my plants`}
            </Button>
          )}
        </Stack>
      </Section>
    </Stack>
  );
}
