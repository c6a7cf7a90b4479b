import { ID, ObjectType } from 'type-graphql';
import { Shown, ShownIfSet } from '../../platform/graphql';
import { Notice } from '../../platform/notice';
import { Plant } from '../plants/plant.entity';

@ObjectType({ description: 'What became of the edit of a cell.' })
export class EditedCell {
  @Shown(() => String, 'The name that its plant had.')
  plantName!: string;

  @Shown(() => String, 'What the cell held.')
  before!: string;

  @ShownIfSet(() => ID, 'The variety, source or location that it named. With `before`, this takes the edit back.')
  beforeLinkId!: string | null;

  @Shown(() => String, 'What it holds now.')
  value!: string;

  @ShownIfSet(() => Notice, 'Why the edit was refused, if it was.')
  problem!: Notice | null;

  @Shown(() => Boolean, 'It was refused because the cell no longer held what you had seen.')
  isConflict!: boolean;
}

@ObjectType({ description: 'What became of some edits of cells.' })
export class EditedCells {
  @Shown(() => [EditedCell], 'One for each edit, in their order.')
  cells!: EditedCell[];

  @Shown(() => [Plant], 'Their plants, as they are now.')
  plants!: Plant[];
}
