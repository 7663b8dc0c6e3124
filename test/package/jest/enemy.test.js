const { Race, SpotPlayer, Wait, World } = require('baddies');
const { parseLevel } = require('baddies/levels');
const { shooter } = require('baddies/presets');
const { testTask } = require('baddies/testing');

// A tick needs only microtasks, so Jest's clock may stand still.
jest.useFakeTimers();

test('testTask runs a task from the main entry point', async () => {
  const t = testTask(new Race({ seen: new SpotPlayer(), bored: new Wait(5) }), { map: ['E..P'] });
  await t.advance(1);
  expect(t.result.winner).toBe('seen');
});

test('a preset shoots on a loaded level', async () => {
  const layers = [{ type: 'tilelayer', name: 'Walls', width: 5, height: 1, data: [0, 0, 0, 0, 1] }];
  const tilesets = [{ firstgid: 1, name: 'tiles', tilewidth: 32, tileheight: 32, tilecount: 1 }];
  const map = { orientation: 'orthogonal', width: 5, height: 1, tilewidth: 32, tileheight: 32, layers, tilesets };
  const world = new World({ terrain: parseLevel(map).grid });
  world.addPlayer({ x: 112, y: 16 });
  world.spawn({ x: 16, y: 16 }, shooter());
  const onShot = jest.fn();
  world.on('shot').subscribe(onShot);
  for (let frame = 0; frame < 120; frame++) await world.tick(1 / 60);
  expect(onShot).toHaveBeenCalled();
});
