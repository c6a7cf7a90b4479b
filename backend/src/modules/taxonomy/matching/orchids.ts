import { keyOf } from './taxon';

/** Genera that orchid growers name on labels, each with its abbreviations. Model-compiled. */
const LABEL_GENERA = `Aerangis Aergs, Aeranthes Aerth, Aerides Aer, Aliceara Alcra, Angraecum Angcm, Angulocaste Angcst,
  Anguloa Ang, Anoectochilus Anct, Ansellia Aslla, Arachnis Arach, Aranda, Ascocenda Ascda, Ascocentrum Asctm,
  Barkeria Bark, Beallara Bllra, Bifrenaria Bif, Bletilla Ble, Brassavola Bsvla, Brassia Brs, Brassidium Brsdm,
  Brassocattleya Bc, Brassolaelia Bl, Brassolaeliocattleya Blc, Bratonia Brat, Broughtonia Bro, Bulbophyllum Bulb,
  Burrageara Burr, Calanthe Cal, Catasetum Ctsm, Cattleya Cat Catt, Cattleytonia Ctna, Cattlianthe Ctt, Chysis Chy,
  Cirrhopetalum Cirr, Clowesia Cl, Cochleanthes Cnths, Coelogyne Coel, Colmanara Colm, Cycnoches Cyc, Cymbidium Cym,
  Cypripedium Cyp, Degarmoara Dgmra, Dendrobium Den Dend, Dendrochilum Ddc, Disa, Doritaenopsis Dtps, Doritis Dor,
  Dracula Drac, Encyclia Enc, Epicattleya Epc, Epidendrum Epi, Fredclarkeara Fdk, Galeandra Gal, Gastrochilus Gchls,
  Gomesa Gom, Gongora Gga, Grammatophyllum Gram, Guarianthe Gur, Habenaria Hab, Howeara Hwra, Iwanagaara Iwan,
  Laelia Lae, Laeliocattleya Lc, Lepanthes Lths, Leptotes Lpt, Lycaste Lyc, Masdevallia Masd, Maxillaria Max,
  Miltassia Mtssa, Miltonia Milt, Miltonidium Mtdm, Miltoniopsis Mps, Mokara Mkra, Mormodes Morm, Neofinetia Neof Neo,
  Neostylis Neost, Odontioda Oda, Odontocidium Odcdm, Odontoglossum Odm, Oncidesa Oncsa, Oncidium Onc, Oncidopsis Oip,
  Oncostele Ons, Paphiopedilum Paph, Phaius, Phalaenopsis Phal, Phragmipedium Phrag, Pleione Pln, Pleurothallis Pths,
  Potinara Pot, Prosthechea Psh, Psychopsis Pyp, Renanthera Ren, Restrepia Rstp, Rhyncattleanthe Rth,
  Rhyncholaelia Rl, Rhyncholaeliocattleya Rlc, Rhynchostylis Rhy, Rodriguezia Rdza, Rossioglossum Ros,
  Sarcochilus Sarco, Sobralia Sob, Sophrocattleya Sc, Sophrolaelia Sl, Sophrolaeliocattleya Slc, Sophronitis Soph,
  Spathoglottis Spa, Stanhopea Stan, Tolumnia Tolu Tol, Trichocentrum Trt, Vanda, Vandachostylis Van,
  Vuylstekeara Vuyl, Wilsonara Wils, Zygopetalum Zygo`
  .split(',')
  .map((entry) => entry.trim().split(' '));

export const ORCHID_GENERA = LABEL_GENERA.map(([genus = '']) => keyOf(genus));

/** By folded abbreviation. */
export const ORCHID_ABBREVIATIONS: ReadonlyMap<string, string> = new Map(
  LABEL_GENERA.flatMap(([genus = '', ...short]) => short.map((each) => [keyOf(each), genus] as const)),
);

/** How the names of orchid genera end, for the many that the catalogue lacks. Model-compiled. */
export const ORCHID_ENDING =
  /(?:[aeiouy]ara|[nr]ara|cattleya|laelia|(?:c|ss)idium|glossum|(?:[ae]n|on[io])opsis|vanda|cenda|stele|pedium|chilus|orchis|tioda)$/i;

/** Such as `AM/AOS` or `FCC/RHS`. */
export const AWARD = /\b[A-Z]{2,3}\/[A-Z]{2,5}\b/g;
