// What `restore` takes and resolves to.
import { Wait } from 'baddies';
import type { RestoreOptions, RestoreReport, SavedWorld, World } from 'baddies';
import { shooter } from 'baddies/presets';

const options: RestoreOptions = {
  map: 'changed',
  respawn: (_id, { x, y, note }) => (note ? { body: { x, y }, type: shooter() } : null),
  rerun: (id) => (id === 'intro' ? () => new Wait(1) : null),
};

export async function load(world: World, saved: SavedWorld): Promise<RestoreReport> {
  const { restarted } = await world.restore(saved);
  // @ts-expect-error The ids are not booleans.
  console.log(restarted satisfies readonly boolean[]);
  return world.restore(saved, options);
}
