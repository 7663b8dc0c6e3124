import type { Point, Vector } from 'baddies';

export interface Spark extends Vector {
  vx: number;
  vy: number;
  life: number;
  readonly colour: string;
}

/** A ring that grows, or a flash of light that fades. */
export interface Pulse extends Point {
  readonly shape: 'ring' | 'flash';
  readonly radius: number;
  readonly colour: string;
  readonly seconds: number;
  age: number;
}

const MOST_SPARKS = 700;
const MOST_PULSES = 40;
const MOST_STAINS = 250;

/** Things that are only for show. They change nothing in the game and are not saved. Sizes are given in cells. */
export class Effects {
  sparks: Spark[] = [];
  pulses: Pulse[] = [];
  stains: (Point & { radius: number; colour: string })[] = [];
  shake = 0;

  constructor(private readonly cell: number) {}

  burst({ x, y }: Point, colour: string, { count = 6, speed = 6, angle = 0, arc = 2 * Math.PI } = {}): void {
    for (let i = 0; i < count && this.sparks.length < MOST_SPARKS; i++) {
      const heading = angle + (Math.random() - 0.5) * arc;
      const pace = (0.3 + Math.random()) * speed * this.cell;
      const life = 0.2 + 0.35 * Math.random();
      this.sparks.push({ x, y, vx: Math.cos(heading) * pace, vy: Math.sin(heading) * pace, life, colour });
    }
  }

  ring({ x, y }: Point, colour: string, radius: number): void {
    this.#pulse({ shape: 'ring', x, y, colour, radius: radius * this.cell, seconds: 0.5, age: 0 });
  }

  flash({ x, y }: Point, colour: string, radius: number): void {
    this.#pulse({ shape: 'flash', x, y, colour, radius: radius * this.cell, seconds: 0.06 * radius, age: 0 });
  }

  stain({ x, y }: Point, colour: string, radius: number): void {
    if (this.stains.push({ x, y, colour, radius: radius * this.cell }) > MOST_STAINS) this.stains.shift();
  }

  jolt(strength: number): void {
    this.shake = Math.max(this.shake, strength);
  }

  update(dt: number): void {
    const drag = Math.exp(-5 * dt);
    for (const spark of this.sparks) {
      spark.x += spark.vx * dt;
      spark.y += spark.vy * dt;
      spark.vx *= drag;
      spark.vy *= drag;
      spark.life -= dt;
    }
    for (const pulse of this.pulses) pulse.age += dt;
    this.sparks = this.sparks.filter(({ life }) => life > 0);
    this.pulses = this.pulses.filter(({ age, seconds }) => age < seconds);
    this.shake *= Math.exp(-12 * dt);
  }

  #pulse(pulse: Pulse): void {
    if (this.pulses.length < MOST_PULSES) this.pulses.push(pulse);
  }
}
