import { Int, ObjectType } from 'type-graphql';
import type { Message } from '../../contract/message';
import { Shown, ShownIfSet, WordingScalar } from '../../platform/graphql';

@ObjectType({ description: 'Something in a file that was not taken as it stood.' })
export class ImportProblem {
  @ShownIfSet(() => Int, 'As a spreadsheet program numbers it.')
  row!: number | null;

  @ShownIfSet(() => String, "The column's heading.")
  column!: string | null;

  @Shown(() => String, 'What happened.')
  message!: string;

  @Shown(() => WordingScalar, 'The same, for an app to translate.')
  wording!: Message;
}

@ObjectType({ description: 'What undoing an import would do now.' })
export class UndoForecast {
  @Shown(() => Int, 'Plants that would be deleted.')
  plants!: number;

  @Shown(() => Int, 'How many of those have been edited since.')
  editedPlants!: number;

  @Shown(() => Int, 'Photos that would be deleted, those added since included.')
  photos!: number;

  @Shown(() => Int, 'Journal entries that would be deleted, those added since included.')
  entries!: number;

  @Shown(() => Int, 'Schedules that would be deleted, those added since included.')
  schedules!: number;

  @Shown(() => Int, 'Records of no one plant, such as tasks, notes and problems, that would go to the bin.')
  others!: number;

  @Shown(() => Int, 'Plants that would get their earlier values back.')
  restored!: number;

  @Shown(() => Int, 'Plants that it changed, and that would stay as they are because they have been edited since.')
  leftAlone!: number;
}
