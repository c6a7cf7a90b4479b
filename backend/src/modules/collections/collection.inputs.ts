import { Arg, InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import { checkFrostDay } from '../../contract/crops';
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

  @Optional(msg('Introduction'), text(checks.introduction), 'For the top of that page. Up to 2,000 characters.')
  introduction?: string | null;

  @Kept(msg('Has public map'), flag, 'Whether that page shows the map.')
  hasPublicMap?: boolean;

  @Kept(
    msg('Is private'),
    flag,
    "Turns off every plant's public page and the garden page, and keeps each plant's own switch for later.",
  )
  isPrivate?: boolean;

  @Optional(msg('Number pattern'), text(checkNumberPattern), '`{year}` is the year, and a run of `#` the count.')
  numberPattern?: string | null;

  @Optional(msg('Last frost'), text(checkFrostDay), 'That of an average spring, as `04-20`.')
  lastFrost?: string | null;

  @Optional(msg('First frost'), text(checkFrostDay), 'That of an average autumn, as `10-25`.')
  firstFrost?: string | null;

  @Kept(msg('Is frost-free'), flag, 'It never freezes.')
  isFrostFree?: boolean;
}

export class MemberRoleInput {
  @Required(msg('Role'), choice(GIVEN_ROLES), 'Ownership is handed over, not given.')
  role!: Role;
}
