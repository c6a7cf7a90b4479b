import { TENDED_STATUSES } from '@contract/care';
import { t } from '@lingui/core/macro';
import EditIcon from '@mui/icons-material/EditOutlined';
import QrCodeIcon from '@mui/icons-material/QrCode2Outlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { AttachmentsSection } from '../features/attachments/AttachmentsSection';
import { BloomsSection } from '../features/blooms/BloomsSection';
import { GrowingSection } from '../features/crops/GrowingSection';
import { DescentSection, GiftsSection } from '../features/gifts/GiftSections';
import { HealthSection } from '../features/health/HealthSection';
import { PlantHistoryButton } from '../features/history/PlantHistoryButton';
import { CareButtons } from '../features/journal/CareButtons';
import { GrowthSection } from '../features/journal/GrowthSection';
import { JournalSection } from '../features/journal/JournalSection';
import { WhereaboutsSection } from '../features/map/WhereaboutsSection';
import { PhotosSection } from '../features/photos/PhotosSection';
import { PacketSection } from '../features/plan/PacketSection';
import { DeletePlantsButton } from '../features/plants/DeletePlantsButton';
import { DuplicatePlantButton } from '../features/plants/DuplicatePlantButton';
import { backToList } from '../features/plants/listPlace';
import { PlantDetailsSection } from '../features/plants/PlantDetailsSection';
import { PlantHero } from '../features/plants/PlantHero';
import { PlantLoader } from '../features/plants/PlantLoader';
import { PlantQrSection } from '../features/plants/PlantQrSection';
import type { PlantDetailsFragment } from '../features/plants/plants.generated';
import { PlantSteps } from '../features/plants/PlantSteps';
import { FamilySections } from '../features/propagation/FamilySections';
import { PropagateButton } from '../features/propagation/PropagateButton';
import { ReadingsSection } from '../features/readings/ReadingsSection';
import { RecordMenu } from '../features/records/RecordMenu';
import { CareGlance } from '../features/schedules/CareGlance';
import { CareSection } from '../features/schedules/CareSection';
import { VarietySection } from '../features/varieties/VarietySection';
import { paths } from '../lib/paths';
import { usePageTitle } from '../lib/usePageTitle';
import { BackLink } from '../ui/BackLink';
import { Columns } from '../ui/Columns';
import { ForEditors } from '../ui/ForEditors';

function PlantScreen({ plant }: { plant: PlantDetailsFragment }): ReactElement {
  const navigate = useNavigate();
  const list = backToList();
  usePageTitle(plant.displayName);
  const isPacket = plant.status === 'SEED';
  const actions = (
    <>
      {isPacket && <PropagateButton plant={plant} />}
      <CareButtons plant={plant} leadsWithWater={!isPacket && TENDED_STATUSES.includes(plant.status)} />
      <ForEditors>
        <Button component={Link} to={paths.editPlant(plant.id)} variant="outlined" startIcon={<EditIcon />}>
          {t`Edit`}
        </Button>
      </ForEditors>
    </>
  );
  return (
    <>
      <PlantHero plant={plant} actions={actions} care={<CareGlance plantId={plant.id} />}>
        {!isPacket && <PropagateButton plant={plant} />}
        {/* On a narrow screen the QR code is at the far end of the page. */}
        <Button
          component={Link}
          to={paths.plantLabel(plant.id)}
          startIcon={<QrCodeIcon />}
          sx={{ display: { md: 'none' } }}
        >
          {t`Label`}
        </Button>
        <DuplicatePlantButton plantId={plant.id} />
        <DeletePlantsButton
          plantIds={[plant.id]}
          name={plant.displayName}
          isDead={plant.status === 'DEAD'}
          onDeleted={() => void navigate(list.to, { replace: true, state: list.state })}
        />
        <RecordMenu plant={plant} />
      </PlantHero>
      <Columns
        aside={
          <>
            <PlantQrSection plant={plant} />
            <WhereaboutsSection plantId={plant.id} />
            <DescentSection plantId={plant.id} />
            <GiftsSection plantId={plant.id} />
          </>
        }
      >
        {isPacket && <PacketSection packet={plant} />}
        <HealthSection plantId={plant.id} />
        <CareSection plantId={plant.id} status={plant.status} />
        <PhotosSection plantId={plant.id} />
        <PlantDetailsSection
          plant={plant}
          action={<PlantHistoryButton plantId={plant.id} name={plant.displayName} />}
        />
        {plant.variety && <GrowingSection variety={plant.variety} isPacket={isPacket} />}
        <BloomsSection plantId={plant.id} />
        <GrowthSection plantId={plant.id} />
        <ReadingsSection plantId={plant.id} />
        <JournalSection plant={plant} />
        <AttachmentsSection plantId={plant.id} />
        <FamilySections plantId={plant.id} />
        {plant.variety && <VarietySection variety={plant.variety} />}
      </Columns>
    </>
  );
}

export function PlantPage(): ReactElement {
  const { id = '' } = useParams();
  return (
    <>
      <Box sx={{ display: 'flex', alignItems: 'start', justifyContent: 'space-between' }}>
        <BackLink {...backToList()} label={t`All plants`} />
        <PlantSteps plantId={id} />
      </Box>
      <PlantLoader id={id}>{(plant) => <PlantScreen key={id} plant={plant} />}</PlantLoader>
    </>
  );
}
