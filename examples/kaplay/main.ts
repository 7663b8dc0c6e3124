import { Grid, World } from 'baddies';
import type { Vector } from 'baddies';
import { swarmer } from 'baddies/presets';
import kaplay from 'kaplay';
import type { GameObj, PosComp } from 'kaplay';
import { say, TILE } from '../shared/level.js';

const MAP = [
  '##############################',
  '#............................#',
  '#............................#',
  '#.........#..........#.......#',
  '#.........#..........#.......#',
  '#.........#..........#.......#',
  '#............................#',
  '#............................#',
  '##############################',
];
const HERO_SPEED = 160;

const root = document.querySelector<HTMLElement>('#game')!;
const k = kaplay({
  root,
  width: MAP[0]!.length * TILE,
  height: MAP.length * TILE,
  background: '#1b2130',
  global: false,
});

const wall = (): object[] => [k.rect(TILE, TILE), k.color('#435178'), k.area(), k.body({ isStatic: true })];
k.addLevel(MAP, { tileWidth: TILE, tileHeight: TILE, tiles: { '#': wall } });
const hero = k.add([k.pos(80, 144), k.rect(22, 22), k.anchor('center'), k.color('#4fe0b0'), k.area(), k.body()]);
for (const [key, way] of Object.entries({ left: k.LEFT, right: k.RIGHT, up: k.UP, down: k.DOWN })) {
  k.onKeyDown(key, () => hero.move(way.scale(HERO_SPEED)));
}
const goblin = k.add([k.pos(560, 144), k.circle(11), k.color('#ff7a6b')]);

const bodyOf = (object: GameObj<PosComp>): Vector => ({
  get x() {
    return object.pos.x;
  },
  set x(x) {
    object.pos.x = x;
  },
  get y() {
    return object.pos.y;
  },
  set y(y) {
    object.pos.y = y;
  },
});

const world = new World({ terrain: Grid.fromRows(MAP, { cellSize: TILE }) });
world.addPlayer(bodyOf(hero));
const agent = world.spawn(bodyOf(goblin), swarmer());
goblin.onDestroy(() => world.remove(agent));
k.onUpdate(() => void world.tick(k.dt()));

say('Wake the goblin.');
// For the browser's console.
Object.assign(window, { game: { world, hero, goblin } });
