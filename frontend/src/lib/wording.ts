export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "1 plant", "1,200 plants". */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString()} ${noun}${count === 1 ? '' : 's'}`;
