export { Hunt } from './hunt.js';
export { Investigate } from './investigate.js';
export { RaiseAlarm } from './raise-alarm.js';
export type { Alarm } from './raise-alarm.js';
export { SearchArea } from './search-area.js';
