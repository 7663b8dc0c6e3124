import { HEIGHT, TILE, WIDTH } from '../../shared/level.js';
import { HERO_RADIUS, MAP } from './protocol.js';
import type { Figure, Shot } from './protocol.js';

const COLOURS: Record<string, string> = { player: '#5aa9ff', guard: '#f4a259', shooter: '#ef476f', trooper: '#b388eb' };
const MARKS: Record<string, string> = { suspicious: '?', searching: '?', combat: '!' };

export function drawMap(pen: CanvasRenderingContext2D): void {
  pen.fillStyle = '#171c28';
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = '#39435a';
  for (const [row, line] of MAP.entries()) {
    for (const { index } of line.matchAll(/#/g)) pen.fillRect(index * TILE, row * TILE, TILE, TILE);
  }
}

export function drawShot(pen: CanvasRenderingContext2D, { from, to, byPlayer }: Shot): void {
  pen.strokeStyle = byPlayer ? '#bfe0ff' : '#ffd166';
  pen.lineWidth = 2;
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
  pen.stroke();
}

export function drawFigure(pen: CanvasRenderingContext2D, figure: Figure, isMe: boolean): void {
  const { kind, x, y, facing, health, alert } = figure;
  pen.save();
  pen.translate(x, y);
  pen.fillStyle = isMe ? '#06d6a0' : (COLOURS[kind] ?? '#d9d9d9');
  pen.fillRect(-12, -19, 24 * health, 3);
  pen.font = '11px system-ui, sans-serif';
  pen.textAlign = 'center';
  pen.fillText(`${isMe ? 'you' : kind} ${MARKS[alert] ?? ''}`.trim(), 0, -23);
  pen.rotate(facing);
  pen.beginPath();
  pen.arc(0, 0, HERO_RADIUS, 0, 2 * Math.PI);
  pen.rect(0, -2, HERO_RADIUS + 7, 4);
  pen.fill();
  pen.restore();
}
