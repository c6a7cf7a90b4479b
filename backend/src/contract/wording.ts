export const capitalised = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());
