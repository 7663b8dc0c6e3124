import { Grid, Task, Wait, World } from 'baddies';
import { Inspector } from 'baddies/debug';
import { loadLevel } from 'baddies/levels';
import { shooter } from 'baddies/presets';
import { testTask } from 'baddies/testing';
import { take } from 'rxjs/operators';

async function main() {
  const t = testTask(new Wait(1), { map: ['E'] });
  await t.advance(2);
  if (t.status !== 'completed') throw new Error(`Wait is ${t.status}`);
  if (!(t.world instanceof World && t.grid instanceof Grid)) throw new Error('Entry points have their own classes');
  if (!(shooter().brain(t.agent) instanceof Task)) throw new Error('Presets have their own Task');

  const world = new World({ terrain: (await loadLevel('levels/room.tmx')).grid });
  world.addPlayer({ x: 112, y: 16 });
  new Inspector(world.spawn({ x: 16, y: 16 }, shooter()));
  world
    .on('shot')
    .pipe(take(1))
    .subscribe(({ agent }) => console.log(`${agent.id} fired`));
  for (let frame = 0; frame < 120; frame++) await world.tick(1 / 60);
}

void main();
