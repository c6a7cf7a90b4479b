import { wholeTables } from '../../platform/archive/part';
import type { Module } from '../../platform/module';
import { CatalogueEntry, ChecklistPhrase, SearchWord } from './catalogue.entity';
import { Genus } from './genus.entity';
import { Species } from './species.entity';
import { loadBundledCatalogue } from './starter-catalogue';
import { TaxonomyResolver } from './taxonomy.resolver';
import { taxonomyRoutes } from './taxonomy.routes';
import { varietiesPart } from './variety.archive';
import { PlantVariety } from './variety.entity';

export const taxonomyModule: Module = {
  entities: [Genus, Species, PlantVariety, CatalogueEntry, ChecklistPhrase, SearchWord],
  archive: [varietiesPart],
  notArchived: wholeTables([CatalogueEntry, ChecklistPhrase, SearchWord], "They index the server's catalogue"),
  resolvers: [TaxonomyResolver],
  routes: taxonomyRoutes,
  prepare: loadBundledCatalogue,
};
