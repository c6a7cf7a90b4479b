import type { ImportField } from '../../contract/imports';

/** Words beside a heading that leave its field as it is: a language, a unit, or which of several. Model-compiled. */
export const QUALIFIERS = `en eng english de ger german fr french es spanish pt portuguese nl dutch it italian sv swedish pl polish
  my our current intended planned final original main actual exact approx approximate estimated total optional required
  bought purchased ordered owned planted available on hand in stock pots pcs pieces units packets each
  aktuell aktueller geplanter gekauft stk actuel prevu attuale totale totalt st szt`;

/**
 * Headings in English, German, French, Spanish, Portuguese, Dutch, Italian, Swedish and Polish, the likeliest first.
 * Model-compiled.
 */
export const HEADING_WORDS: Record<ImportField, string> = {
  displayName: `display name, nickname, name, plant name, plant, plants, spitzname, pflanzenname, pflanze, pflanzen, bezeichnung,
    surnom, nom, nom plante, plante, plantes, apodo, nombre, nombre planta, planta, plantas, apelido, nome, nome planta,
    bijnaam, naam, plantnaam, plantennaam, planten, full name, item name, product name, seed name, tree name, title, namn,
    soprannome, nome pianta, pianta, piante, smeknamn, vaxtnamn, vaxt, vaxter, nazwa, nazwa rosliny, roslina, rosliny`,
  commonName: `common name, common, common names, english name, vernacular name, vernacular, popular name, local name, com name,
    deutscher name, deutsch, dt name, name deutsch, trivialname, volksname, nom commun, nom francais, nom vernaculaire,
    nom usuel, nombre comun, nombre vulgar, nombre popular, nome comum, nome popular, nome vulgar, nederlandse naam,
    nederlands, nl naam, volksnaam, crop, crop name, crops, vegetable, vegetables, veg, veggie, herb, herbs, tree, trees, orchid, kultur,
    gemuse, gemuseart, legume, legumes, culture, cultivo, hortaliza, cultura, hortalica, gewas, groente,
    nome comune, nome italiano, nome volgare, coltura, ortaggio, svenskt namn, svenska, groda, gronsak, nazwa polska,
    polska nazwa, nazwa zwyczajowa, uprawa, warzywo`,
  botanicalName: `botanical name, scientific name, latin name, botanic name, botanical, scientific, latin, sci name, bot name,
    taxon, taxon name, binomial, genus species, species name, botanischer name, wissenschaftlicher name, lateinischer name,
    lat name, wiss name, botanisch, lateinisch, latein, gattung art, artname, nom latin, nom scientifique, nom botanique, genre espece,
    nombre cientifico, nombre botanico, nombre latino, nome cientifico, nome botanico, nome latino, latijnse naam,
    wetenschappelijke naam, botanische naam, latijn, nome scientifico, vetenskapligt namn, latinskt namn,
    botaniskt namn, nazwa lacinska, nazwa naukowa, nazwa botaniczna`,
  genus: 'genus, genera, genus name, gattung, genre, genero, geslacht, genere, slakte, rodzaj',
  species:
    'species, specific epithet, epithet, sp, art, arten, pflanzenart, espece, especes, especie, especies, epiteto, soort, soortnaam, specie, gatunek',
  subspecies:
    'subspecies, subsp, ssp, infraspecies, infraspecific epithet, unterart, sous espece, subespecie, ondersoort, sottospecie, underart, podgatunek',
  cultivar: `cultivar, cultivar name, cv, cultivars, sorte, sortenname, ras, variety, variety name, varieties, var, varietat, variete,
    variedad, variedade, varieteit, varieta, sortnamn, sort, odmiana`,
  number: `accession number, accession, accession no, acc no, accession id, plant number, plant no, plant id, number, no, nr, id,
    ref, reference, tag number, code, akzessionsnummer, nummer, lfd nr, numero, num, n, codigo, codice, numer, lp`,
  quantity: `quantity, qty, count, number plants, no plants, how many, amount, anzahl, menge, stuck, stuckzahl, quantite, qte,
    nombre plants, cantidad, unidades, quantidade, qtd, aantal, hoeveelheid, quantita, qta, antal, ilosc, liczba, liczba sztuk, sztuk`,
  status: 'status, plant status, zustand, statut, etat, estado, situacao, toestand, stato, stan',
  acquiredDate: `acquired date, acquired, date acquired, acquisition date, purchase date, date purchased, purchased, bought,
    date bought, received, date received, accession date, kaufdatum, gekauft, gekauft am, erworben, date achat,
    date acquisition, fecha compra, fecha adquisicion, data compra, data aquisicao, aankoopdatum, gekocht, data acquisto,
    inkopsdatum, inkopt, data zakupu`,
  packetYear: `packet year, packed for, year packed, packed, packed in, pack year, seed year, year saved, abfulljahr,
    saatgutjahr, annee sachet, ano envasado, verpakkingsjaar`,
  sowBy: `sow by, sow by date, sow by year, sow before, use by, use by date, best before, best by, viable until, keimfahig bis,
    haltbar bis, mhd, semer avant, a semer avant, sembrar antes, semear ate, zaaien voor, houdbaar tot, bast fore`,
  seedStock: `seed stock, seeds left, seeds remaining, seed count, number seeds, no seeds, seed quantity, seed weight, grams left,
    saatgutmenge, anzahl samen, nombre graines, graines restantes, numero semillas, aantal zaden`,
  formerNames: 'former names, former name, previous name',
  plantedDate: `planted date, date planted, planted, planting date, plant date, planted on, year planted, pflanzdatum, gepflanzt,
    gepflanzt am, pflanzjahr, date plantation, plante le, fecha plantacion, plantado, data plantio, data plantacao,
    plantdatum, geplant, geplant op, sown, date sown, sow date, sowing date, aussaatdatum, date semis, fecha siembra,
    zaaidatum, data impianto, data messa a dimora, piantato, data semina, planterad, planteringsdatum, sadatum,
    data sadzenia, data posadzenia, posadzono, data siewu, date, datum, fecha, data`,
  location: `location, garden location, plant location, bed, garden bed, room, place, where, where planted, garden area, area, standort, beet, ort,
    raum, zimmer, platz, emplacement, lieu, endroit, localisation, piece, ubicacion, lugar, localizacion, localizacao,
    local, canteiro, locatie, plek, plaats, kamer, standplaats, posizione, luogo, ubicazione, aiuola, stanza, plats,
    placering, vaxtplats, rabatt, lokalizacja, miejsce, stanowisko, grzadka, rabata`,
  source: `source, source name, supplier, vendor, nursery, seller, grower, bought from, purchased from, acquired from, where bought,
    where purchased, seed source, seed company, company, store, shop, from, bezugsquelle, quelle, lieferant, gartnerei, handler,
    gekauft bei, fournisseur, pepiniere, vendeur, proveedor, vivero, fuente, tienda, fornecedor, viveiro, fonte, loja,
    leverancier, kwekerij, kweker, bron, winkel, gekocht bij, fornitore, vivaio, negozio, leverantor, plantskola,
    inkopsstalle, kalla, dostawca, szkolka, zrodlo, sklep, miejsce zakupu`,
  sourceType: 'source type',
  sourceWebsite: 'source website, source url, supplier website, vendor website, nursery website',
  tags: 'tags, keywords, labels, schlagworte, schlagworter, stichworte, mots cles, etiquettes, etiquetas, trefwoorden, etichette, taggar, etiketter, tagi',
  notes: `notes, note, comments, comment, remarks, observations, notizen, notiz, bemerkungen, bemerkung, anmerkungen, kommentar,
    remarques, remarque, commentaires, commentaire, notas, observaciones, comentarios, observacoes, obs, notities,
    opmerkingen, opmerking, description, desc, beschreibung, descripcion, descricao, beschrijving, omschrijving,
    annotazioni, osservazioni, commenti, descrizione, anteckningar, kommentarer, beskrivning, uwagi, notatki, opis`,
  publicNote: 'public note',
  isPublic: 'public, is public',
  id: 'sprigbook id',
  parentId: 'sprigbook parent id',
  version: 'sprigbook version',
  // Known to be headings, and known not to be any field of ours.
  extra: `family, family name, familie, famille, familia, type, typ, tipo, category, kategorie, categorie, categoria, height, hohe,
    hauteur, altura, hoogte, light, licht, sun, water, watering, zone, soil, boden, colour, color, farbe, couleur, kleur, price,
    preis, prix, precio, prijs, origin, herkunft, origine, origen, origem, herkomst, image, photo, spacing, hardiness, native, genetic, planter,
    famiglia, altezza, colore, prezzo, familj, hojd, farg, pris, rodzina, wysokosc, kolor, cena, date added`,
};
