import { deflateSync } from 'node:zlib';
import type { Point } from 'baddies';

/** Letters three dots wide and five high: an octal digit for each row. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-,. ';
const GLYPHS = (
  '25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 65555 25552 65644 25563 65655 34216 ' +
  '72222 55557 55552 55775 55255 55222 71247 75557 26227 61247 61216 55711 74616 34757 71222 75757 75716 00700 00024 ' +
  '00002 00000'
).split(' ');
const UNKNOWN = '61202';
const DOT = 2;
export const LETTER_WIDTH = 4 * DOT;

/** Pixels to draw on. Colours are 0xRRGGBB. */
export class Picture {
  /** As a PNG holds them: each row is a byte for "no filter", then red, green and blue for each pixel. */
  private readonly rows: Buffer;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.rows = Buffer.alloc((3 * width + 1) * height);
  }

  box({ x, y }: Point, size: { width: number; height: number }, colour: number): void {
    const right = Math.min(this.width, Math.round(x + size.width));
    const bottom = Math.min(this.height, Math.round(y + size.height));
    for (let row = Math.max(0, Math.round(y)); row < bottom; row++) {
      for (let column = Math.max(0, Math.round(x)); column < right; column++) {
        this.rows.writeUIntBE(colour, row * (3 * this.width + 1) + 1 + 3 * column, 3);
      }
    }
  }

  dot({ x, y }: Point, side: number, colour: number): void {
    this.box({ x: x - side / 2, y: y - side / 2 }, { width: side, height: side }, colour);
  }

  line(from: Point, to: Point, pen: { colour: number; width: number }): void {
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y)) || 1;
    for (let i = 0; i <= steps; i++) {
      const point = { x: from.x + ((to.x - from.x) * i) / steps, y: from.y + ((to.y - from.y) * i) / steps };
      this.dot(point, pen.width, pen.colour);
    }
  }

  ring({ x, y }: Point, radius: number, colour: number): void {
    for (let angle = 0; angle < 2 * Math.PI; angle += 1 / radius) {
      this.dot({ x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) }, 2, colour);
    }
  }

  text({ x, y }: Point, text: string, colour: number): void {
    Array.from(text.toUpperCase()).forEach((letter, i) => {
      const glyph = GLYPHS[LETTERS.indexOf(letter)] ?? UNKNOWN;
      for (let dot = 0; dot < 15; dot++) {
        const [column, row] = [dot % 3, Math.floor(dot / 3)];
        const centre = { x: x + i * LETTER_WIDTH + column * DOT, y: y + (row - 2) * DOT };
        if (Number(glyph[row]) & (4 >> column)) this.dot(centre, DOT, colour);
      }
    });
  }

  toPng(): Buffer {
    const signature = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
    const eightBitColour = Buffer.from([8, 2, 0, 0, 0]);
    const header = Buffer.concat([uint32(this.width), uint32(this.height), eightBitColour]);
    const chunks = [chunk('IHDR', header), chunk('IDAT', deflateSync(this.rows)), chunk('IEND', Buffer.alloc(0))];
    return Buffer.concat([signature, ...chunks]);
  }
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  let crc = ~0;
  for (const byte of body) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return Buffer.concat([uint32(data.length), body, uint32(~crc >>> 0)]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
