// Ways of using `restore` that compiled when it resolved to nothing, and the report that it now resolves to.
import { World } from 'baddies';
import { shooter } from 'baddies/presets';
import type { RestoreOptions, RestoreReport, SavedWorld, Vector } from 'baddies';

export class LoggedWorld extends World {
  override async restore<Body extends Vector, Data>(
    saved: SavedWorld,
    options: RestoreOptions<Body, Data> = {},
  ): Promise<void> {
    console.log(options.respawn?.('boss').body);
    return super.restore(saved, options);
  }
}

export async function load(world: World, saved: SavedWorld): Promise<RestoreReport> {
  const inferred = world.restore(saved);
  const promises: Promise<void>[] = [inferred, world.restore(saved), world.restore<Vector, unknown>(saved, {})];
  await Promise.all(promises);
  const { restarted } = await inferred;
  // @ts-expect-error The ids are not booleans.
  console.log(restarted satisfies readonly boolean[]);
  return world.restore(saved, {
    map: 'changed',
    respawn: (_id, { x, y, note }) => (note ? { body: { x, y }, type: shooter() } : null),
  });
}
