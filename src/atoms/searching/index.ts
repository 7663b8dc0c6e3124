export { Hunt } from './hunt.js';
export type { HuntOptions } from './hunt.js';
export { Investigate } from './investigate.js';
export type { InvestigateOptions } from './investigate.js';
export { RaiseAlarm } from './raise-alarm.js';
export type { Alarm } from './raise-alarm.js';
export type { RaiseAlarmOptions } from './raise-alarm.js';
export { SearchArea } from './search-area.js';
export type { SearchAreaOptions } from './search-area.js';
