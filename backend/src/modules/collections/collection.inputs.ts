import { Arg, InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import { msg } from '../../contract/message';
import { checkNumberPattern } from '../../contract/number-pattern';
import { GIVEN_ROLES, type Role } from '../../contract/roles';
import { Kept, Optional, Required } from '../../platform/input';
import { choice, flag, text } from '../../platform/shapes';
import { RoleEnum } from './collection.entity';

export const RoleArg = (): ParameterDecorator =>
  Arg('role', () => RoleEnum, { description: '`EDITOR`, `CARER` or `VIEWER`.' }) as ParameterDecorator;

@InputType({ description: 'Changes to a collection. An absent field is kept.' })
export class UpdateCollectionInput {
  @Kept(msg('Name'), text(checks.collectionName), 'What it is called.')
  name?: string;

  @Kept(msg('Has public page'), flag, 'Whether it has a public garden page.')
  hasPublicPage?: boolean;

  @Kept(
    msg('Is private'),
    flag,
    "Turns off every plant's public page and the garden page, and keeps each plant's own switch for later.",
  )
  isPrivate?: boolean;

  @Optional(msg('Number pattern'), text(checkNumberPattern), '`{year}` is the year, and a run of `#` the count.')
  numberPattern?: string | null;
}

export class MemberRoleInput {
  @Required(msg('Role'), choice(GIVEN_ROLES), 'Ownership is handed over, not given.')
  role!: Role;
}
