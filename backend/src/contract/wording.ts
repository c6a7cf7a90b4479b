export const capitalised = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

/** "1 plant", "1,200 plants". */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
