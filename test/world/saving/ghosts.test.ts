// A shot rings on after its agent has died, and the game's rule of who is hostile reads their bodies.
import { expect, test } from 'vitest';
import { stage } from '../stage.js';
import { throughJson } from './ways-back.js';

class Sprite {
  #team;
  constructor(x, team) {
    Object.assign(this, { x, y: 0 });
    this.#team = team;
  }
  getData() {
    return this.#team;
  }
}

test.each([
  ['fields', (x, team) => ({ x, y: 0, tags: { team } }), (body) => body.tags.team],
  ['methods', (x, team) => new Sprite(x, team), (body) => body.getData()],
])(
  'by their %s, only its foes take it for a threat, whether they came before the load or after',
  async (_, bodyAt, teamOf) => {
    const level = () => {
      const s = stage(undefined, { saveable: true, hostile: (a, b) => teamOf(a.body) !== teamOf(b.body) });
      const enter = (x, team) => s.spawn(bodyAt(x, team), { sight: { range: 1 } });
      return { ...s, enter, agents: [enter(300, 'orcs'), enter(-300, 'elves')] };
    };
    const [first, second, third] = [level(), level(), level()];
    const dead = first.enter(0, 'orcs');
    first.world.noise({ x: 0, y: 0, radius: 500, duration: 1, source: dead });
    first.world.remove(dead);
    await second.world.restore(throughJson(first.world.save()));
    await third.world.restore(throughJson(second.world.save()));
    for (const { agents, enter, play, errors } of [first, second, third]) {
      agents.push(enter(250, 'orcs'), enter(-250, 'elves'));
      await play(1);
      expect([agents.map(({ leads }) => leads.length), errors]).toEqual([[0, 1, 0, 1], []]);
    }
  },
);

test('the last of its side is still a threat, though no body like its own is left to ask the rule about', async () => {
  const [first, second] = [0, 1].map(() => {
    const s = stage(undefined, { saveable: true, hostile: (a, b) => a.body.getData() !== b.body.getData() });
    return { ...s, elf: s.spawn(new Sprite(300, 'elves'), { sight: { range: 1 } }) };
  });
  const dead = first.spawn(new Sprite(0, 'orcs'));
  first.world.noise({ x: 0, y: 0, radius: 500, duration: 1, source: dead });
  first.world.remove(dead);
  await second.world.restore(throughJson(first.world.save()));
  await second.play(1);
  expect([second.elf.leads.length, second.errors]).toEqual([1, []]);
});
