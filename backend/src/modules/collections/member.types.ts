import { ID, ObjectType } from 'type-graphql';
import type { Role } from '../../platform/context';
import { Shown, ShownIfSet } from '../../platform/graphql';
import { RoleEnum } from './collection.entity';

@ObjectType({ description: 'Someone in a collection, as its other members see them.' })
export class Member {
  @Shown(() => ID, 'The id of their account.')
  userId!: string;

  @Shown(() => String, 'Their username.')
  username!: string;

  @ShownIfSet(() => String, 'Their full name.')
  name!: string | null;

  @Shown(() => RoleEnum, 'What they may do.')
  role!: Role;
}
