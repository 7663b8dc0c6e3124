// Where Node can require an ES module, a program that both imports and requires the library has one copy of it.
import assert from 'node:assert';
import { createRequire } from 'node:module';
import { Task } from 'baddies';

if (process.features.require_module) assert.equal(createRequire(import.meta.url)('baddies').Task, Task);
