import { capitalised } from '@contract/wording';
import type { ReactElement } from 'react';
import { Facts } from '../../ui/Facts';
import { Section } from '../../ui/Section';
import { BotanicalName } from './BotanicalName';
import { EditVarietyButton } from './EditVarietyButton';
import type { VarietyDetailsFragment } from './varieties.generated';

export function VarietySection({ variety }: { variety: VarietyDetailsFragment }): ReactElement {
  return (
    <Section title="Variety" action={<EditVarietyButton variety={variety} />}>
      <Facts
        facts={[
          ['Common name', variety.primaryCommonName],
          ['Botanical name', <BotanicalName key="name" variety={variety} />],
          ['Also called', variety.alternativeNames.join(', ')],
          ['Family', variety.species.genus.family],
          ['Type', capitalised(variety.plantType ?? '')],
          ['Growth pattern', capitalised(variety.growthPattern ?? '')],
          ['Category', capitalised(variety.category ?? '')],
          ['Attributes', variety.tags.join(', ')],
        ]}
      />
    </Section>
  );
}
