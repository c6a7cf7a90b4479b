import { ID, ObjectType } from 'type-graphql';
import type { Role } from '../../platform/context';
import { Shown } from '../../platform/graphql';
import { RoleEnum } from '../collections/collection.entity';

@ObjectType({ description: 'What a link to join a collection offers.' })
export class Invitation {
  @Shown(() => ID, 'The id of the collection.')
  collectionId!: string;

  @Shown(() => String, 'The name of the collection.')
  collectionName!: string;

  @Shown(() => RoleEnum, 'The role that it gives.')
  role!: Role;

  @Shown(() => Boolean, 'Its code also works in `register`, which then joins the collection.')
  allowsSignUp!: boolean;
}
