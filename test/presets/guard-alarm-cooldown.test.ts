import { guard } from 'baddies/presets';
import { expect, test } from 'vitest';
import { scene } from './scene.js';

// A is the alarm, and H a sealed hiding place.
// prettier-ignore
const post = [
  '######################',
  '#.A...E....P....###H.#',
  '#...............######',
  '######################',
];

test('a guard that has raised the alarm does not run to it again until the cooldown is over', async () => {
  const s = scene(post, { hz: 20 });
  const runner = s.spawn(guard({ alarms: [s.at('A')] }));
  const comeBackAfter = async (seconds) => {
    Object.assign(s.player, s.at('H'));
    await s.play(seconds);
    expect(runner.alert).toBe('calm');
    Object.assign(s.player, s.at('P'));
    await s.until(() => runner.alert === 'combat');
    await s.play(1);
  };
  await s.until(() => s.events('alarmRaised').length);
  await comeBackAfter(35);
  expect(s.events('alarmSought')).toHaveLength(1);
  await comeBackAfter(35);
  expect(s.events('alarmSought')).toHaveLength(2);
});
