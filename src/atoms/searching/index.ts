export { Investigate } from './investigate.js';
export { SearchArea } from './search-area.js';
