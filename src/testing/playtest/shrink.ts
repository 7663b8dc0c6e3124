import { cellsIn, FLOOR, innerCells, painted, type Place, type Scene } from './scenes/scene.js';

/** The most scenes that are tried for one fault, in cutting down its map. */
const MOST_TRIES = 24;

/** @internal The simplest scene that still shows a fault, by taking away one thing after another. */
export async function shrink(
  scene: Scene,
  shows: (simpler: Scene) => Promise<boolean>,
  keepsFloors: boolean,
): Promise<Scene> {
  const attempt = async (change: Partial<Scene>): Promise<boolean> => {
    const simpler = { ...scene, ...change };
    const isBetter = JSON.stringify(simpler) !== JSON.stringify(scene) && (await shows(simpler));
    if (isBetter) scene = simpler;
    return isBetter;
  };
  const thinOut = async (key: 'twists' | 'players' | 'enemies', least: number): Promise<void> => {
    for (let i = scene[key].length - 1; i >= 0 && scene[key].length > least; i--)
      await attempt({ [key]: scene[key].toSpliced(i, 1) });
  };

  await attempt({ enemies: scene.enemies.slice(0, 1) });
  await thinOut('twists', 0);
  await thinOut('players', 1);
  await thinOut('enemies', 1);
  await attempt({ squad: false });
  await attempt({ hz: 60 });
  await attempt({ enemies: scene.enemies.map((enemy) => ({ ...enemy, size: 1 })) });
  for (const plain of [{ visibility: 1 }, { damage: 0 }, { firesEvery: 0 }, { trick: 'camp' }] as const)
    await attempt({ players: scene.players.map((player) => ({ ...player, ...plain })) });

  // It clears each kind of cell, and then what is left by halves, quarters and so on.
  const mayGo = (place: Place): boolean => !keepsFloors || !isUnderfoot(place, scene);
  const isPlain = (places: readonly Place[]): boolean =>
    places.filter(mayGo).every(({ column, row }) => scene.map[row]![column] === FLOOR);
  const clear = (places: readonly Place[]): Promise<boolean> =>
    attempt({ map: painted(scene.map, places.filter(mayGo), FLOOR) });
  const all = innerCells(scene.map);
  if (await clear(all)) return scene;
  for (const letter of new Set(scene.map.join('')))
    await clear(all.filter(({ column, row }) => scene.map[row]![column] === letter));
  const areas = halves({ column: 1, row: 1, width: scene.map[0]!.length - 2, height: scene.map.length - 2 });
  for (let tries = 0, area = areas.shift(); area && tries < MOST_TRIES; area = areas.shift()) {
    const places = cellsIn(area, area.width, area.height);
    if (isPlain(places)) continue;
    tries++;
    if (!(await clear(places)) && places.length > 1) areas.push(...halves(area));
  }
  return scene;
}

/** In a side view, a body that started over a pit would show another fault than the one that was found. */
function isUnderfoot({ column, row }: Place, { enemies, players, map }: Scene): boolean {
  const isOverPit = map.at(-1)![column] === FLOOR;
  return isOverPit && [...enemies, ...players].some((body) => Math.abs(body.column - column) <= 1 && row > body.row);
}

type Area = Place & { readonly width: number; readonly height: number };

function halves(area: Area): Area[] {
  const [start, side] = area.width > area.height ? (['column', 'width'] as const) : (['row', 'height'] as const);
  const half = area[side] >> 1;
  return [
    { ...area, [side]: half },
    { ...area, [start]: area[start] + half, [side]: area[side] - half },
  ];
}
