const { Race, SpotPlayer, Wait, World } = require('baddies');
const { loadLevel } = require('baddies/levels');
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
  const { grid } = await loadLevel('levels/room.tmx');
  const world = new World({ terrain: grid });
  world.addPlayer({ x: 112, y: 16 });
  world.spawn({ x: 16, y: 16 }, shooter());
  const onShot = jest.fn();
  world.on('shot').subscribe(onShot);
  for (let frame = 0; frame < 120; frame++) await world.tick(1 / 60);
  expect(onShot).toHaveBeenCalled();
});

test('a file that is not there is given as missing', async () => {
  await expect(loadLevel('none.tmx')).rejects.toMatchObject({ missingFile: 'none.tmx' });
});
