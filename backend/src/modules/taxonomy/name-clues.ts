/** How genus names end. A genus that the catalogue knows needs no such clue. */
export const LATIN_GENUS = /(?:a|um|us|is|es|as|os|ys|on|en|ops|[aeioy]x|ne|che|the|ble|oe|aster)$/;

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
