/** @jest-environment jsdom */
const { readFileSync } = require('node:fs');
const { loadLevel } = require('baddies/levels');

test('under jsdom, the option read supplies a level', async () => {
  const level = await loadLevel('levels/room.tmx', { read: (name) => readFileSync(name, 'utf8') });
  expect(level.grid.isSolid(4, 0)).toBe(true);
});
