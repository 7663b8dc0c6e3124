export { Hunt, type HuntOptions } from './hunt.js';
export { Investigate, type InvestigateOptions } from './investigate.js';
export { RaiseAlarm, type Alarm, type RaiseAlarmOptions } from './raise-alarm.js';
export { SearchArea, type SearchAreaOptions } from './search-area.js';
export { Hesitate } from './hesitate.js';
export { LookInto, type LookIntoOptions } from './look-into.js';
export { Track, type TrackOptions } from './track.js';
