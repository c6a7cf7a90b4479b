import { ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, Index, Unique } from 'typeorm';
import type { Language } from '../../contract/languages';
import { IdColumn, InstantColumn, ReferenceColumn, SqlIndexes, TextColumn } from '../../platform/database/columns';
import { Shown, ShownIfSet } from '../../platform/graphql';

@Entity('account')
@SqlIndexes('account', ['by_username'])
@Unique(['emailKey'])
@Unique(['username'])
@ObjectType({ description: 'Someone with an account. Only they and administrators see it.' })
export class User {
  @IdColumn()
  @Shown(() => ID, 'Identifies the user.')
  id!: string;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'Full name.')
  name!: string | null;

  @TextColumn()
  @Shown(() => String, 'The address to sign in with, in any case.')
  email!: string;

  /** The email in lower case. */
  @TextColumn()
  emailKey!: string;

  @TextColumn()
  @Shown(() => String, 'A unique short name, in lower case.')
  username!: string;

  /** Null for an account that has only ever used single sign-on. */
  @TextColumn({ nullable: true })
  passwordHash!: string | null;

  /** Folded name, username and email. */
  @TextColumn()
  searchText!: string;

  @Column('boolean', { default: false })
  @Shown(() => Boolean, 'Keeps the taxonomy, badges and users.')
  isAdmin!: boolean;

  @Column('boolean', { default: false })
  @Shown(() => Boolean, 'A disabled user cannot sign in.')
  isDisabled!: boolean;

  @TextColumn()
  @Shown(() => String, 'The IANA time zone that decides which day is today.')
  timeZone!: string;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'The language that they chose, such as `de`. Without one, the app follows the browser.')
  language!: Language | null;

  /** The one that they last had the app in. Until they choose one, their mail is in it. */
  @Column('text', { default: 'en' })
  appLanguage!: Language;

  @Column('integer', { default: 8 })
  @Shown(() => Int, 'The hour at which their channels get the digest.')
  digestHour!: number;

  @ReferenceColumn('collection', 'NO ACTION')
  @Index()
  homeCollectionId!: string;

  @InstantColumn()
  @Shown(() => Date, 'When the account was made.')
  createdAt!: Date;
}

export const languageOfUser = ({ language, appLanguage }: Pick<User, 'language' | 'appLanguage'>): Language =>
  language ?? appLanguage;
