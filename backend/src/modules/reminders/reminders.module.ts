import { wholeTables } from '../../platform/archive/part';
import type { Module } from '../../platform/module';
import { calendarFeedPage } from './calendar-feed';
import { sendDailyEmails } from './daily-email';
import { Reminders } from './reminders.entity';
import { RemindersResolver } from './reminders.resolver';

export const remindersModule: Module = {
  entities: [Reminders],
  notArchived: wholeTables([Reminders], "They are one account's settings"),
  resolvers: [RemindersResolver],
  pages: [calendarFeedPage],
  jobs: [{ name: 'sending daily email', everyMinutes: 1, run: sendDailyEmails }],
};
