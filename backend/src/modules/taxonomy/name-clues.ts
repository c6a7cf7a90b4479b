/** How genus names end. A genus that the catalogue knows needs no such clue. */
export const LATIN_GENUS = /(?:a|um|us|is|es|as|os|ys|on|en|ops|[aeioy]x|ne|che|the|ble|oe|aster|ago|cio|ndo)$/;

export const LATIN_EPITHET =
  /(?:a|ae|i|um|us|is|es|as|os|ys|on|[aeo]ns|ceps|ops|[aeioy]x|[iol]or|ajor|inor|[fg]er|(?:s|e)ter|ense|[ai]le|are|stre|forme|enne|corne|ante|olle|nde|ide|ve)$/;

/** Words of common names and descriptions that would otherwise pass for Latin. Model-compiled. */
export const EVERYDAY_WORDS: ReadonlySet<string> = new Set(
  `african alfalfa alpine american apple arugula asian autumn baby banana bean beans bell berry big black blue
   box broccoli bulb bulbs bush california cassava cherry chicken chilli chili china chinese chives citron climbing common
   cotton cream crimson cutting cuttings daisy dark deep double dragon dwarf early english european fern ferns florida
   flower flowers forest form fox french from fruit garden giant ginger golden grapes grass green guava hardy herb indian
   italian ivy japanese jasmine kale kitchen kiwi large late leaves lemon lily linden little melon mexican mini mint mix
   mixed moon moss native okra olive onion orange orchid pale palm papaya paprika pea peas pepper pine pink plant plants
   potato potatoes purple quinoa queen red rose roses rucola sage salmon seed seedling seedlings seeds shrub silver single
   small snake spider spring strawberries summer sweet tall tangerine tea thai tiger tomato tomatoes tree unknown
   variegated various vine violet water watermelon white wild winter yellow zebra zucchini christmas
   assorted cultivar cultivars varieties`.split(/\s+/),
);

const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** What follows a name to tell of size, colour or the form it was sold in. Model-compiled. */
export const DESCRIPTIONS = wordSet(
  `and apricot assorted baby bare bareroot bicolour big black blue bright bronze brown bulb bulbs burgundy bush cerise
   climbing cm compact coral corm corms cream crimson cutting cuttings dark deep division double dwarf early f1 f2 fl
   flower flowered flowering flowers foliage form forms fragrant ft gal gallon giant gold golden gray green grey
   hanging heirloom in inch inches large late lavender leaf leaved leaves lilac litre magenta maroon mauve medium mini
   miniature mix mixed mixture mm orange organic packet pale pink plant plants plug plugs pole pot potted purple red root
   rooted roots salmon scarlet scented seed seedling seedlings seeds semi sets short shrub silver single small standard
   tall tiny trailing tree trees tuber tubers variegated various vine violet white with xl xxl yellow young`,
);

/** Where a plant stands, and whose it is: what tells two plants of one kind apart. Model-compiled. */
const HOUSEHOLD_WORDS = wordSet(
  `at attic back balcony basement basket bath bed bench border by cellar conservatory corner corridor dad den desk door
   entrance fence first floor for friend front gate gift grandma granny hall home house indoor indoors junior left
   library lobby lounge main mama middle mine mom mother mum my near new nursery office old on one original other
   outdoor outdoors papa parlor parlour patio pond porch pup rear rescue second senior shelf sink sofa spare stairs
   studio study table terrace terrarium the third top two veranda wall work yard`,
);

/** Spellings that English has and botanical Latin all but lacks. */
const ENGLISH_SPELLING = /(?:ing|way|room|house|stairs|side|sill|yard|ed|...ly|ty|ny|ry|ck|ght|ful|est|ow|ee|ish|ous)$/;

/** Botanical Latin has no accents, but for a few in older epithets. */
export const FOREIGN_LETTER = /[^a-zäëïöüé-]/i;

/** A few everyday words, such as `florida` and `papaya`, are epithets too: those that end as Latin does. */
export function cannotBeEpithet(word: string): boolean {
  if (DESCRIPTIONS.has(word) || HOUSEHOLD_WORDS.has(word) || ENGLISH_SPELLING.test(word) || FOREIGN_LETTER.test(word))
    return true;
  return [word, word.replace(/s$/, '')].some((form) => EVERYDAY_WORDS.has(form)) && !word.endsWith('a');
}

/** Endings that mark a Latin adjective even when it is typed with a capital. */
export const PLAINLY_LATIN =
  /(?:um|us|is|ii|ense|[oi]des|ipes|ens|ans|color|(?:at|ic|an|in|os|e|ol|ul|ct|foli|flor|phyll|nth|fer|und)a)$/;
