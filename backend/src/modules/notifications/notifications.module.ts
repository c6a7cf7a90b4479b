import { wholeTables } from '../../platform/archive/part';
import type { Module } from '../../platform/module';
import { Channel } from './channel.entity';
import { ChannelResolver } from './channel.resolver';
import { sendDigests } from './digest';

export const notificationsModule: Module = {
  entities: [Channel],
  notArchived: wholeTables([Channel], "They are one account's settings"),
  resolvers: [ChannelResolver],
  jobs: [{ name: 'sending digests', everyMinutes: 1, run: sendDigests }],
};
