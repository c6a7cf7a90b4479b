import { Float, Int, ObjectType } from 'type-graphql';
import { Shown } from '../../platform/graphql';
import { Caps } from './cap.entity';

@ObjectType({
  description: 'What the collections that an account owns hold, whoever added it. The bin does not count.',
})
export class Usage {
  @Shown(() => Int, 'Of any status.')
  plants!: number;

  @Shown(() => Float, 'Of every stored size of every photo.')
  photoBytes!: number;

  @Shown(() => Caps, 'Those that hold for the account.')
  caps!: Caps;

  @Shown(() => Boolean, 'They are its own, and not the default.')
  hasOwnCaps!: boolean;
}
