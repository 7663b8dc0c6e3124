// Importing `baddies/side-view` adds its traits and events to the types of the main entry point.
import { cells, World } from 'baddies';
import { rusher } from 'baddies/presets';
import { sideView } from 'baddies/side-view';

const world = new World();
world.use(sideView());
world.spawn({ x: 0, y: 0 }, rusher({ jumpHeight: cells(2), climbs: true }));
world.on('landed').subscribe(({ speed }) => speed.toFixed());

// @ts-expect-error The trait has a type, and is not `any`.
rusher({ climbs: 'yes' });
// @ts-expect-error So has the event.
world.on('landed').subscribe(({ height }) => height);
