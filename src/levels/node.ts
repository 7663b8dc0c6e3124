/** What `baddies/levels` is under the export condition `node`: the same, but `loadLevel` also reads the disk. */
import { disk } from './files/disk.js';
import { type loadLevel as loadFromNetwork, loadLevelFrom } from './load-level.js';

export * from './index.js';

export const loadLevel: typeof loadFromNetwork = (pathOrUrl, options = {}) => loadLevelFrom(disk, pathOrUrl, options);
