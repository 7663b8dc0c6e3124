// A game's own scripts, in presets' slots and round `fight`. The fixtures hold their saves, so add to this file but
// change nothing. Each keeps count in `data` and takes several steps, so that a script which started again would show.
import * as b from 'baddies';
import { fight } from 'baddies/presets';

const count = (name) => new b.Do(({ data }) => (data[name] = (data[name] ?? 0) + 1), { name });

/** A slot whose script counts itself, and then takes the steps that these make. */
const slot =
  (name, ...makers) =>
  (...given) =>
    new b.Script(
      async (s) => {
        const lap = await s.start(count(name));
        for (const make of makers) await s.start(make(lap, ...given));
      },
      { name },
    );

const briefly = (task) => new b.Race([task, new b.Wait(1.1)]);
const pause = (lap) => new b.Wait(0.3 + (lap % 3) / 10);

export const attack = slot(
  'attack',
  () => new b.TakeAim(0.4),
  (lap) => new b.Volley({ rounds: 1 + (lap % 2) }),
  pause,
);
export const blow = slot(
  'blow',
  () => new b.Pose('swing', 0.4),
  () => new b.Strike(b.cells(2)),
  pause,
);
export const footwork = slot('footwork', () => briefly(new b.KeepInRange()), pause);
export const idle = slot('idle', pause, () => briefly(new b.LookAround()));
export const flee = slot('flee', pause, () => briefly(new b.Flee()));
export const investigate = slot('investigate', pause, (_, place) => new b.Pursue(place, { speed: 'walk' }));
export const search = slot('search', pause, (_, place) => briefly(new b.SearchArea(place)));

/** Keeps a post, fights two rounds with these options, and takes steps of its own before, between and after them. */
export const duellist = (options) => ({
  sight: { angle: 2 * Math.PI, range: b.cells(10) },
  separation: b.cells(0.9),
  brain(agent) {
    const post = { x: agent.x, y: agent.y };
    async function duel(s) {
      await s.start(new b.Race([new b.SpotPlayer(), new b.HoldPost(post)]));
      const duels = await s.start(count('duels'));
      await fight(s, options);
      await s.start(new b.Pose('taunt', 0.3 + (duels % 2) / 10));
      if (agent.seesPlayer) await fight(s, options);
      agent.setAlert('calm');
      await s.start(new b.Wait(0.5));
    }
    return new b.Repeat(() => new b.Script(duel));
  },
});

/** Runs a preset's brain as one step of its own script. */
export const wrapped = (type) => ({
  ...type,
  brain: (agent) =>
    new b.Repeat(
      () =>
        new b.Script(
          async (s) => {
            await s.start(count('shifts'));
            await s.start(new b.Race([type.brain(agent), new b.Wait(9)]));
            await s.start(new b.Pose('rest', 0.5));
          },
          { name: 'shift' },
        ),
    ),
});
