import { say } from '../../shared/level.js';
import { drawFigure, drawMap, drawShot } from '../game/draw.js';
import { STEP } from '../game/protocol.js';
import type { Shot } from '../game/protocol.js';
import { Connection } from './connection.js';

const SHOT_MS = 120;
const canvas = document.querySelector('canvas')!;
const pen = canvas.getContext('2d')!;

// The key lasts as long as the tab, so a reload gets the same hero back.
const key = sessionStorage.getItem('key') ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
sessionStorage.setItem('key', key);
const match = new URLSearchParams(location.search).get('match') ?? 'yard';
const connection = new Connection(location.origin, { match, key });

let shots: { shot: Shot; at: number }[] = [];
connection.onShots = (fired) => {
  const at = performance.now();
  shots = [...shots.filter((each) => at - each.at < SHOT_MS), ...fired.map((shot) => ({ shot, at }))];
};

const held = new Set<string>();
let pointer: PointerEvent | undefined;
addEventListener('keydown', ({ code }) => held.add(code));
addEventListener('keyup', ({ code }) => held.delete(code));
addEventListener('blur', () => held.clear());
addEventListener('pointerup', () => (pointer = undefined));
canvas.addEventListener('pointerdown', (event) => (pointer = event));
canvas.addEventListener('pointermove', (event) => (pointer &&= event));

setInterval(() => {
  const isDown = (...codes: string[]): number => Number(codes.some((code) => held.has(code)));
  const me = connection.room?.state.figures.get(connection.me);
  connection.send({
    x: isDown('ArrowRight', 'KeyD') - isDown('ArrowLeft', 'KeyA'),
    y: isDown('ArrowDown', 'KeyS') - isDown('ArrowUp', 'KeyW'),
    aim: me && pointer && Math.atan2(pointer.offsetY - me.y, pointer.offsetX - me.x),
  });
}, 1000 * STEP);

/** Where each figure is drawn. It follows the server's position, which comes only once a step. */
const shown = new WeakMap<object, { x: number; y: number }>();
let before = 0;

function draw(now: number): void {
  const { room, me, ended, delay } = connection;
  const catchUp = Math.min(1, (now - before) / (1000 * STEP));
  before = now;
  requestAnimationFrame(draw);
  say(ended ?? (room ? `${match}, ${Math.floor(room.state.time)} s` : `Looking for ${match}… ${delay}`));
  if (!room) return;

  drawMap(pen);
  for (const { shot, at } of shots) if (now - at < SHOT_MS) drawShot(pen, shot);
  room.state.figures.forEach((figure, id) => {
    const { kind, x, y, facing, health, alert } = figure;
    const last = shown.get(figure) ?? figure;
    const place = { x: last.x + (x - last.x) * catchUp, y: last.y + (y - last.y) * catchUp };
    shown.set(figure, place);
    drawFigure(pen, { kind, facing, health, alert, ...place }, id === me);
  });
}
requestAnimationFrame(draw);
