import { sayCategory } from '@contract/category-words';
import { capitalised } from '@contract/wording';
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { say } from '../../lib/language';
import { Facts } from '../../ui/Facts';
import { Section } from '../../ui/Section';
import { BotanicalName } from './BotanicalName';
import { EditVarietyButton } from './EditVarietyButton';
import type { VarietyDetailsFragment } from './varieties.generated';
import { varietyWord } from './varietyWords';

export function VarietySection({ variety }: { variety: VarietyDetailsFragment }): ReactElement {
  return (
    <Section title={t`Variety`} action={<EditVarietyButton variety={variety} />}>
      <Facts
        facts={[
          [t`Common name`, variety.localName],
          [t`Botanical name`, <BotanicalName key="name" variety={variety} />],
          [t`Also called`, variety.alternativeNames.join(', ')],
          [t`Family`, variety.species.genus.family],
          [t`Type`, capitalised(varietyWord(variety.plantType ?? ''))],
          [t`Growth pattern`, capitalised(varietyWord(variety.growthPattern ?? ''))],
          [t`Category`, capitalised(sayCategory(say, variety.category ?? ''))],
          [t`Attributes`, variety.tags.map(varietyWord).join(', ')],
        ]}
      />
    </Section>
  );
}
