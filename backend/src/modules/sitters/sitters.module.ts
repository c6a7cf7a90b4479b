import { wholeTables } from '../../platform/archive/part';
import type { Module } from '../../platform/module';
import { mailSitterMessages } from './message.service';
import { SitterLink, SitterMessage } from './sitter.entity';
import { sitterPages } from './sitter.pages';
import { SitterLinkResolver, SitterMessageResolver } from './sitter.resolver';

export const sittersModule: Module = {
  entities: [SitterLink, SitterMessage],
  notArchived: wholeTables(
    [SitterLink, SitterMessage],
    'A link is a secret of this server, and its messages go with it',
  ),
  resolvers: [SitterLinkResolver, SitterMessageResolver],
  pages: sitterPages,
  jobs: [{ name: "mailing sitters' messages", everyMinutes: 1, run: mailSitterMessages }],
};
