import 'reflect-metadata';
import { accountsModule } from '../modules/accounts/accounts.module';
import { archiveModule } from '../modules/archive/archive.module';
import { attachmentsModule } from '../modules/attachments/attachments.module';
import { backupModule } from '../modules/backup/backup.module';
import { badgesModule } from '../modules/badges/badges.module';
import { bedsModule } from '../modules/beds/beds.module';
import { binModule } from '../modules/bin/bin.module';
import { bloomsModule } from '../modules/blooms/blooms.module';
import { capsModule } from '../modules/caps/caps.module';
import { cellsModule } from '../modules/cells/cells.module';
import { changesModule } from '../modules/changes/changes.module';
import { choresModule } from '../modules/chores/chores.module';
import { codesModule } from '../modules/codes/codes.module';
import { collectionsModule } from '../modules/collections/collections.module';
import { cropsModule } from '../modules/crops/crops.module';
import { crossesModule } from '../modules/crosses/crosses.module';
import { doctorModule } from '../modules/doctor/doctor.module';
import { fieldEditingModule } from '../modules/field-editing/field-editing.module';
import { fieldsModule } from '../modules/fields/fields.module';
import { giftsModule } from '../modules/gifts/gifts.module';
import { healthModule } from '../modules/health/health.module';
import { historyModule } from '../modules/history/history.module';
import { importsModule } from '../modules/imports/imports.module';
import { journalModule } from '../modules/journal/journal.module';
import { labelsModule } from '../modules/labels/labels.module';
import { locationNotesModule } from '../modules/location-notes/location-notes.module';
import { locationsModule } from '../modules/locations/locations.module';
import { mapModule } from '../modules/map/map.module';
import { movingInModule } from '../modules/moving-in/moving-in.module';
import { notificationsModule } from '../modules/notifications/notifications.module';
import { photosModule } from '../modules/photos/photos.module';
import { planModule } from '../modules/plan/plan.module';
import { plantsModule } from '../modules/plants/plants.module';
import { problemsModule } from '../modules/problems/problems.module';
import { propagationModule } from '../modules/propagation/propagation.module';
import { readingsModule } from '../modules/readings/readings.module';
import { remindersModule } from '../modules/reminders/reminders.module';
import { restoringModule } from '../modules/restoring/restoring.module';
import { schedulesModule } from '../modules/schedules/schedules.module';
import { seedBoxModule } from '../modules/seed-box/seed-box.module';
import { signOnModule } from '../modules/sign-on/sign-on.module';
import { sittersModule } from '../modules/sitters/sitters.module';
import { sourcesModule } from '../modules/sources/sources.module';
import { spreadsheetsModule } from '../modules/spreadsheets/spreadsheets.module';
import { taxonomyModule } from '../modules/taxonomy/taxonomy.module';
import { stockTakesModule } from '../modules/stock-takes/stock-takes.module';
import { taxonomyAdminModule } from '../modules/taxonomy-admin/taxonomy-admin.module';
import { tidyingModule } from '../modules/tidying/tidying.module';
import { totalsModule } from '../modules/totals/totals.module';
import { viewsModule } from '../modules/views/views.module';
import { visitorPagesModule } from '../modules/visitor-pages/visitor-pages.module';
import { weatherModule } from '../modules/weather/weather.module';
import { webhooksModule } from '../modules/webhooks/webhooks.module';
import { wishlistModule } from '../modules/wishlist/wishlist.module';
import type { Route } from '../platform/http/route';
import type { Module } from '../platform/module';

/** A module imports only from those above it. The linter reads the order from here. */
export const modules: Module[] = [
  changesModule,
  binModule,
  totalsModule,
  codesModule,
  collectionsModule,
  accountsModule,
  signOnModule,
  taxonomyModule,
  cropsModule,
  sourcesModule,
  locationsModule,
  fieldsModule,
  plantsModule,
  photosModule,
  attachmentsModule,
  capsModule,
  problemsModule,
  schedulesModule,
  journalModule,
  locationNotesModule,
  choresModule,
  weatherModule,
  healthModule,
  bloomsModule,
  propagationModule,
  crossesModule,
  wishlistModule,
  mapModule,
  stockTakesModule,
  seedBoxModule,
  planModule,
  bedsModule,
  readingsModule,
  remindersModule,
  notificationsModule,
  webhooksModule,
  giftsModule,
  taxonomyAdminModule,
  badgesModule,
  labelsModule,
  visitorPagesModule,
  sittersModule,
  importsModule,
  spreadsheetsModule,
  movingInModule,
  cellsModule,
  viewsModule,
  tidyingModule,
  fieldEditingModule,
  restoringModule,
  historyModule,
  archiveModule,
  backupModule,
  doctorModule,
];

const wildcardsLast = (route: Route): string =>
  route.path.replace(/[^/]+/g, (part) => (part.startsWith(':') ? '1' : '0'));

/** Ordered so that `/plants/public/:qrCode` is tried before `/plants/:id/qrcode`. */
export const routes: Route[] = modules
  .flatMap((module) => module.routes ?? [])
  .sort((a, b) => wildcardsLast(a).localeCompare(wildcardsLast(b)));
