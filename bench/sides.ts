// What it costs when agents look for each other, and for many players, beside the same crowd after one player.
import { cells } from 'baddies';
import { shooter, swarmer, trooper } from 'baddies/presets';
import { interleave, noise, type Frame } from './measure.js';
import { insist, percent, result, table } from './report.js';
import { CELL, horde, scene, shareOf } from './scenes.js';
import type { Cast } from './scenes.js';

const SCHEDULE = { frames: 10, warmUp: 6, rounds: 15 };

export async function benchSides(): Promise<void> {
  await benchAlly();
  await benchOneSquad();
  const sight = { range: cells(300), angle: 2 * Math.PI, throughWalls: true };
  await benchArmies('swarmers', (team) => swarmer({ team, sight, wakeRange: sight.range }));
  await benchArmies('shooters', (team) => shooter({ team }));
}

async function benchAlly(): Promise<void> {
  const [alone, withAlly, withPlayers] = [0, 1, 2].map(() => scene({ count: 5000, cellsEach: 4, cast: horde(100) }));
  withAlly!.world.spawn({ x: 1.5 * CELL, y: 1.5 * CELL }, shooter({ team: 'players' }));
  for (let i = 0; i < 100; i++)
    withPlayers!.world.addPlayer({ x: (500 + 100 * noise(i, 0)) * CELL, y: 100 * noise(i, 1) * CELL });
  const ms = await interleave(
    { 'one player': alone!.frame, 'and one ally': withAlly!.frame, 'and 100 far players': withPlayers!.frame },
    SCHEDULE,
  );
  console.log('5,000 swarmers');
  table([['against', 'ms a frame'], ...Object.entries(ms)]);
  result('with an ally ÷ without', ms['and one ally'] / ms['one player']);
}

async function benchOneSquad(): Promise<void> {
  const [small, one] = [10, 1000].map((size) => {
    const town = scene({ count: 1000, cellsEach: 36, cast: () => trooper(), squad: (n) => `${Math.floor(n / size)}` });
    for (const { x, y } of town.world.agents.slice(0, 39)) town.world.addPlayer({ x, y });
    return town.frame;
  }) as [Frame, Frame];
  const ms = await interleave({ 'in squads of ten': small, 'in one squad': one }, { ...SCHEDULE, frames: 30 });
  table([['1,000 troopers and 40 players', 'ms a frame'], ...Object.entries(ms)]);
  result('one squad ÷ squads of ten', ms['in one squad'] / ms['in squads of ten']);
}

async function benchArmies(name: string, typeOf: (team: string) => ReturnType<Cast>): Promise<void> {
  const [red, blue] = [typeOf('red'), typeOf('blue')];
  const size = { count: 1000, cellsEach: 4 };
  const hunt = scene({ ...size, cast: () => red });
  const war = scene({ ...size, cast: (n) => (n % 2 === 0 ? red : blue), players: false });
  const ms = await interleave({ '1,000 against one player': hunt.frame, '500 against 500': war.frame }, SCHEDULE);
  const engaged = shareOf(war.world, ({ alert }) => alert !== 'calm');
  insist(engaged > 0.9, `only ${percent(engaged)} of the armies are engaged`);
  table([[name, 'ms a frame'], ...Object.entries(ms)]);
  result(`two armies of ${name} ÷ one`, ms['500 against 500'] / ms['1,000 against one player']);
}
