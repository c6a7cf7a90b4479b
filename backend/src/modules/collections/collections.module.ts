import { columnsOf, wholeTables } from '../../platform/archive/part';
import type { Module } from '../../platform/module';
import { Collection, Membership } from './collection.entity';
import { CollectionResolver } from './collection.resolver';

const ITS_OWN = 'An import adds to a collection, which keeps its own';

export const collectionsModule: Module = {
  entities: [Collection, Membership],
  notArchived: [
    columnsOf(Collection, {
      id: ITS_OWN,
      name: ITS_OWN,
      hasPublicPage: ITS_OWN,
      introduction: ITS_OWN,
      hasPublicMap: ITS_OWN,
      publicId: ITS_OWN,
      isPrivate: ITS_OWN,
      nextPlantNumber: 'Numbers that are in use are skipped',
      numberPattern: ITS_OWN,
      lastFrost: ITS_OWN,
      firstFrost: ITS_OWN,
      isFrostFree: ITS_OWN,
      createdAt: ITS_OWN,
    }),
    ...wholeTables([Membership], 'Accounts stay on their server'),
  ],
  resolvers: [CollectionResolver],
};
