import { plural } from '@lingui/core/macro';

/** Stands alone, as in a subtitle. A sentence that counts plants has a plural of its own. */
export const plantCount = (count: number): string => plural(count, { one: '# plant', other: '# plants' });
