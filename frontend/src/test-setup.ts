import { loadWords } from './lib/language';

await Promise.all([loadWords('signIn'), loadWords('rest')]);
