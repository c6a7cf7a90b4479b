import { ID, InputType, ObjectType } from 'type-graphql';
import { checks, normaliseInviteCode } from '../../contract/checks';
import type { Role } from '../../platform/context';
import { Shown, ShownIfSet } from '../../platform/graphql';
import { Kept, Required } from '../../platform/input';
import { choice, flag, text } from '../../platform/shapes';
import { RoleEnum } from '../collections/collection.entity';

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

@InputType({ description: 'Changes to a collection. An absent field is kept.' })
export class UpdateCollectionInput {
  @Kept(text(checks.collectionName), 'What it is called.')
  name?: string;

  @Kept(flag, 'Whether it has a public garden page.')
  hasPublicPage?: boolean;

  @Kept(flag, "Turns off every plant's public page and the garden page, and keeps each plant's own switch for later.")
  isPrivate?: boolean;
}

export class MemberRoleInput {
  @Required(choice(['EDITOR', 'VIEWER']), 'Ownership is handed over, not given.')
  role!: Role;
}

export class InviteCodeInput {
  @Required(text(checks.inviteCode, normaliseInviteCode), 'From the link.')
  code!: string;
}
