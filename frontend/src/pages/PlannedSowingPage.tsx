import { planYearOf } from '@contract/plan';
import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import type { ReactElement } from 'react';
import { Link as RouterLink, useNavigate, useParams } from 'react-router-dom';
import { GrowingSection } from '../features/crops/GrowingSection';
import { GrownSection } from '../features/plan/GrownSection';
import { type PlannedDetailsFragment, usePlannedSowingByIdQuery } from '../features/plan/plan.generated';
import { PLAN_FAILED } from '../features/plan/planWords';
import { RotationNote } from '../features/plan/RotationNote';
import { SowingActions } from '../features/plan/SowingActions';
import { StepsSection } from '../features/plan/StepsSection';
import { useSeason } from '../features/plan/useSeason';
import { stockWords } from '../features/plants/PacketFields';
import { LOCALE } from '../lib/locale';
import { paths } from '../lib/paths';
import { usePageTitle } from '../lib/usePageTitle';
import { Columns } from '../ui/Columns';
import { Facts } from '../ui/Facts';
import { ForEditors } from '../ui/ForEditors';
import { PageHeader } from '../ui/PageHeader';
import { RecordLoader } from '../ui/RecordLoader';
import { Section } from '../ui/Section';

function SowingScreen({ sowing }: { sowing: PlannedDetailsFragment }): ReactElement {
  const { name, packet, location, variety, steps } = sowing;
  usePageTitle(name);
  const navigate = useNavigate();
  const { season } = useSeason();
  const toPlan = season ? paths.planOf(planYearOf(season.climate, sowing.sowOn)) : paths.plan;
  const packetFact = packet && (
    <>
      <Link component={RouterLink} to={paths.plant(packet.id)}>
        {packet.displayName}
      </Link>{' '}
      · {stockWords(packet.seedStock)}
    </>
  );
  const bedFact = location && (
    <>
      <Link component={RouterLink} to={paths.location(location.id)}>
        {location.path}
      </Link>
      <RotationNote locationId={location.id} varietyId={variety?.id} on={sowing.plantOutOn ?? sowing.sowOn} />
    </>
  );
  return (
    <>
      <PageHeader
        title={name}
        subtitle={sowing.isDropped ? t`Given up` : t`Planned sowing`}
        back={{ to: toPlan, label: t`Plan` }}
        actions={
          <ForEditors>
            <SowingActions sowing={sowing} onDeleted={() => void navigate(toPlan, { replace: true })} />
          </ForEditors>
        }
      />
      <Columns aside={variety && <GrowingSection variety={variety} isPacket />}>
        <StepsSection sowing={sowing} />
        {steps[0]?.doneOn && <GrownSection sowing={sowing} />}
        <Section title={t`Details`}>
          <Facts
            facts={[
              [t`Bed`, bedFact],
              [t`Plants wanted`, sowing.quantity.toLocaleString(LOCALE)],
              [t`Packet`, packetFact],
              [t`Note`, sowing.note],
            ]}
          />
        </Section>
      </Columns>
    </>
  );
}

export function PlannedSowingPage(): ReactElement {
  const { id = '' } = useParams();
  const query = usePlannedSowingByIdQuery({ variables: { id } });
  const action = <Button component={RouterLink} to={paths.plan} variant="contained">{t`Go to the plan`}</Button>;
  return (
    <RecordLoader
      id={id}
      record={(query.data ?? query.previousData)?.plannedSowing}
      query={query}
      missing={{ title: t`Sowing not found`, action }}
      failure={PLAN_FAILED}
    >
      {(sowing) => <SowingScreen key={id} sowing={sowing} />}
    </RecordLoader>
  );
}
