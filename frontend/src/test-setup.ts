import { loadWords } from './lib/language';

await loadWords('rest');
