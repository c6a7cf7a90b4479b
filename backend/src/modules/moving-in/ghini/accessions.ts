import { msg } from '../../../contract/message';
import { fieldValuesFor } from '../field-values';
import { linesOf } from '../long-text';
import type { Reading } from '../reading';
import type { Entry, GardenPlant } from '../records';
import type { Row } from '../table';
import { dayOf, type Noted, readNotes } from './notes';
import type { Tables } from './tables';
import { commonNamesOf, familyName, genusName, qualified, speciesName, taxaOf } from './taxa';
import { PROVENANCES, RECEIVED_AS, WILD_STATUSES } from './words';

/** What every plant of an accession has. */
export type Shared = Noted &
  Required<Pick<GardenPlant, 'botanicalName' | 'family' | 'source' | 'isPublic' | 'acquiredDate'>>;

/** Where it was collected, who verified it and where its vouchers are, each as a note under Ghini's own headings. */
function recordsOf({ say }: Reading, tables: Tables, accession: Row, source: Row | undefined): Entry[] {
  const kinds = [
    [msg('Collected'), tables.collection.where('source_id', source?.id ?? '')],
    [msg('Verified'), tables.verification.where('accession_id', accession.id)],
    [msg('Voucher'), tables.voucher.where('accession_id', accession.id)],
  ] as const;
  function lineOf([column, text]: [string, string]): string {
    if (!column.endsWith('species_id')) return /^_|(?:^|_)id$/.test(column) ? '' : `${column}: ${text}`;
    return `${column.slice(0, -'_id'.length)}: ${speciesName(taxaOf(tables, text))}`;
  }
  return kinds.flatMap(([title, rows]) =>
    rows.map((row): Entry => ({
      kind: 'NOTE',
      date: dayOf(row),
      note: linesOf(say(title), ...row.entries().map(lineOf)),
    })),
  );
}

export function readAccession(
  reading: Reading,
  tables: Tables,
  accession: Row,
  locations: ReadonlyMap<string, string>,
): Shared {
  const { typed, choice } = fieldValuesFor(reading);
  const taxa = taxaOf(tables, accession.text('species_id'));
  const { species } = taxa;
  const [botanicalName, fullName, family] = [speciesName(taxa), speciesName(taxa, true), familyName(taxa.family)];
  const [source] = tables.source.where('accession_id', accession.id);
  const noted = readNotes(reading, tables.accession_note.where('accession_id', accession.id));
  const [doubt, rank] = [accession.text('id_qual'), accession.text('id_qual_rank')];
  const intended = ['intended_location_id', 'intended2_location_id'].flatMap(
    (column) => locations.get(accession.text(column)) ?? [],
  );
  const values = [
    typed(msg('Accession'), 'TEXT', accession.text('code')),
    typed(msg('Registered'), 'DATE', accession.day('date_accd')),
    choice(msg('Provenance'), PROVENANCES, accession.text('prov_type')),
    choice(msg('Wild status'), WILD_STATUSES, accession.text('wild_prov_status')),
    choice(msg('Received as'), RECEIVED_AS, accession.text('recvd_type')),
    typed(msg('Quantity received'), 'NUMBER', accession.text('quantity_recvd')),
    typed(msg("Supplier's number"), 'TEXT', source?.text('sources_code')),
    typed(msg('Intended location'), 'TEXT', intended.join('; ')),
    typed(msg('Identification'), 'TEXT', doubt && rank ? `${doubt} (${rank})` : doubt),
    typed(msg('Name with authors'), 'TEXT', fullName === botanicalName ? '' : fullName),
    typed(msg('Genus in Ghini'), 'TEXT', qualified(genusName(taxa.genus), taxa.genus)),
    typed(msg('Family in Ghini'), 'TEXT', qualified(family, taxa.family) || family),
    typed(msg('Common names'), 'TEXT', commonNamesOf(tables, species)),
    typed(msg('Trade name'), 'TEXT', species?.text('trade_name')),
    typed(msg('Distribution'), 'TEXT', linesOf(species?.text('label_distribution'), species?.text('bc_distribution'))),
    typed(msg('Awards'), 'TEXT', species?.text('awards')),
  ].flat();
  return {
    botanicalName,
    family,
    source: tables.source_detail.get(source?.text('source_detail_id'))?.text('name') ?? '',
    isPublic: !accession.flag('private'),
    acquiredDate: accession.day('date_recvd'),
    values: [...values, ...noted.values],
    entries: [...recordsOf(reading, tables, accession, source), ...noted.entries],
    pictures: noted.pictures,
  };
}
