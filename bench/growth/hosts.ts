// Whole frames of the real engines, with nothing drawn. The engine's own work is part of each time.
import type * as Excalibur from 'excalibur';
import type PhaserTypes from 'phaser';
import { WalkAround, type Grid, type Point, type World } from 'baddies';
import { ExcaliburWorld } from 'baddies/excalibur';
import { PhaserWorld } from 'baddies/phaser';
import { loadEngine } from '../../test/hosts/blank-page.js';
import { headlessScene } from '../headless-phaser.js';
import { DT, play } from '../measure.js';
import { grows, trial, type Case, type Cases } from './case.js';
import { CELL, CELLS_EACH, isMoving, placesOn, streets, times } from './town.js';

const SIZE = 20;
const WALKER = { brain: () => new WalkAround() };

/** A running scene, with the tiles of a grid if it was given one. */
interface Stage {
  makeWorld(): World;
  /** Adds a sprite that moves, and gives it as what the world takes for a body. */
  addSprite(at: Point): Point;
  addCrate(at: Point): void;
  frame(): Promise<void>;
}

type Engine = (grid?: Grid) => Promise<Stage>;

const settle = (): Promise<void> => new Promise(setImmediate);

function phaser(physics: 'arcade' | 'matter'): Engine {
  return async (grid) => {
    const scene = await headlessScene({ [physics]: { gravity: { x: 0, y: 0 } } });
    scene.textures.addImage('blank', { width: 2 * CELL, height: CELL } as HTMLImageElement);
    const tilemap = grid && phaserTiles(scene, grid);
    const crates = physics === 'arcade' ? scene.physics.add.staticGroup() : undefined;
    const movers = crates && scene.physics.add.group();
    if (movers) scene.physics.add.collider(movers, crates);
    const box = ({ x, y }: Point): PhaserTypes.GameObjects.Zone => scene.add.zone(x, y, SIZE, SIZE);
    let now = 0;
    return {
      makeWorld: () => new PhaserWorld(scene, { tilemap }),
      addSprite(at) {
        const sprite = box(at);
        if (movers) movers.add(sprite);
        else scene.matter.add.gameObject(sprite);
        return sprite;
      },
      addCrate: (at) => crates?.add(box(at)) ?? scene.matter.add.rectangle(at.x, at.y, SIZE, SIZE, { isStatic: true }),
      frame: () => (scene.game.headlessStep((now += 1000 * DT), 1000 * DT), settle()),
    };
  };
}

function phaserTiles(scene: PhaserTypes.Scene, grid: Grid): PhaserTypes.Tilemaps.TilemapLayer {
  const data = times(grid.rows, (row) => times(grid.columns, (column) => (grid.isSolid(column, row) ? 1 : -1)));
  const map = scene.make.tilemap({ data, tileWidth: CELL, tileHeight: CELL });
  return map.createLayer(0, map.addTilesetImage('blank')!).setCollision(1) as PhaserTypes.Tilemaps.TilemapLayer;
}

let loaded: typeof Excalibur | undefined;

const excalibur: Engine = async (grid) => {
  const ex = (loaded ??= loadEngine<typeof Excalibur>('excalibur/build/esm/excalibur.js'));
  if (!ex.Flags.isEnabled('use-canvas-context')) ex.Flags.useCanvasGraphicsContext();
  ex.Logger.getInstance().defaultLevel = ex.LogLevel.Error;
  const scene = new ex.Scene();
  const quiet = {
    suppressConsoleBootMessage: true,
    suppressMinimumBrowserFeatureDetection: true,
    suppressPlayButton: true,
  };
  const engine = Object.assign(
    new ex.Engine({ width: 320, height: 240, scenes: { scene }, garbageCollection: false, ...quiet }),
    { _draw() {} } as object,
  );
  const clock = engine.debug.useTestClock();
  await engine.start();
  await engine.goToScene('scene');
  const tilemap = grid && new ex.TileMap({ tileWidth: CELL, tileHeight: CELL, rows: grid.rows, columns: grid.columns });
  for (const tile of tilemap?.tiles ?? []) tile.isSolid = grid!.isSolid(tile.x, tile.y);
  const add = ({ x, y }: Point, collisionType: Excalibur.CollisionType): Point => {
    const actor = new ex.Actor({ x, y, width: SIZE, height: SIZE, collisionType });
    scene.add(actor);
    return actor as never;
  };
  return {
    makeWorld: () => new ExcaliburWorld(scene, { tilemap }),
    addSprite: (at) => add(at, ex.CollisionType.Active),
    addCrate: (at) => void add(at, ex.CollisionType.Fixed),
    frame: () => (clock.step(1000 * DT), settle()),
  };
};

/** Makes a world in a scene, spawns walkers in its sprites, and plays ten frames. */
function hosting(
  engine: Engine,
  [size, unit]: [number, string],
  sizes: (size: number) => { cells: number; sprites: number; crates?: number },
): Case {
  return grows(size, unit, async (n) => {
    const { cells, sprites, crates = 0 } = sizes(n);
    const grid = streets(cells);
    const stage = await engine(crates > 0 ? undefined : grid);
    for (const { x, y } of placesOn(grid, crates, 2)) stage.addCrate({ x: x + grid.columns * CELL, y });
    const bodies = placesOn(grid, sprites).map((place) => stage.addSprite(place));
    const work = async (): Promise<number> => {
      const world = stage.makeWorld();
      for (const body of bodies) world.spawn(body, WALKER);
      await play(() => stage.frame(), 10);
      const moving = world.agents.filter(isMoving).length;
      world.dispose();
      return moving;
    };
    return trial(work, (moving) => moving > sprites / 2);
  });
}

function casesOf(name: string, engine: Engine, sprites: number): Cases {
  return {
    [`${name}, sprites`]: hosting(engine, [sprites, 'sprites'], (n) => ({ cells: n * CELLS_EACH, sprites: n })),
    [`${name}, tiles`]: hosting(engine, [1000, 'tiles'], (cells) => ({ cells, sprites: 5 })),
    [`${name}, static bodies`]: hosting(engine, [sprites, 'bodies'], (n) => ({
      cells: n * CELLS_EACH,
      sprites: 5,
      crates: n,
    })),
  };
}

export const HOSTS: Cases = {
  ...casesOf('Excalibur', excalibur, 20),
  ...casesOf('Arcade', phaser('arcade'), 50),
  ...casesOf('Matter', phaser('matter'), 50),
};
