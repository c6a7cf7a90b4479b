import { Int, ObjectType } from 'type-graphql';
import { Shown } from '../../platform/graphql';

@ObjectType({ description: 'How many plants share something.' })
export class Tally {
  @Shown(() => String, 'What they share.')
  label!: string;

  @Shown(() => Int, 'How many they are.')
  count!: number;
}

@ObjectType({ description: 'How many kinds of plant there are.' })
export class Diversity {
  @Shown(() => Int, 'Plants, whatever their status unless only the living were asked for.')
  plantCount!: number;

  @Shown(() => Int, 'Different varieties.')
  varietyCount!: number;

  @Shown(() => Int, 'Different species; `sp.` is not one.')
  speciesCount!: number;

  @Shown(() => Int, 'Different genera.')
  genusCount!: number;
}

@ObjectType({ description: 'A collection in figures.' })
export class CollectionSummary extends Diversity {
  @Shown(() => Int, 'Sources.')
  sourceCount!: number;

  @Shown(() => [Tally], 'By plant type, or `unknown`; most first.')
  byType!: Tally[];

  @Shown(() => [Tally], 'By `PlantStatus`; most first.')
  byStatus!: Tally[];

  @Shown(() => [Tally], 'Added in each of the last 12 months, labelled as `2024-03`; oldest first.')
  addedByMonth!: Tally[];

  @Shown(() => [Tally], "By the gardener's own tags; most first.")
  tags!: Tally[];
}
