// Where Node can require an ES module, a program that both imports and requires the library has one copy of it.
import assert from 'node:assert';
import { createRequire } from 'node:module';
import { Task } from 'baddies';
import { loadLevel } from 'baddies/levels';

if (process.features.require_module) assert.equal(createRequire(import.meta.url)('baddies').Task, Task);
assert.ok((await loadLevel('levels/room.tmx')).grid.isSolid(4, 0));
