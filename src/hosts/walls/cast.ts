import { canCollide, type Enemies, type Filter, type Scenery } from './scenery.js';

/** The sprites that are in a world, and what its enemies collide with. */
export class Cast implements Enemies {
  readonly #scenery: Scenery;
  readonly #sprites = new Set<object>();
  /** The enemies that can move, each with its filter as last read. */
  readonly #movers = new Map<object, Filter | undefined>();
  readonly #everMoved = new WeakSet<object>();
  readonly #ofTheDead: Filter[] = [];
  #filters: Filter[] = [];

  constructor(scenery: Scenery) {
    this.#scenery = scenery;
  }

  get areUnknown(): boolean {
    return this.#filters.length === 0;
  }

  join(sprite: object, isMovingEnemy: boolean): void {
    this.#sprites.add(sprite);
    if (!isMovingEnemy) return;
    this.#movers.set(sprite, undefined);
    this.#everMoved.add(sprite);
  }

  leave(sprite: object): void {
    addIfNew(this.#ofTheDead, this.#movers.get(sprite));
    this.#movers.delete(sprite);
    this.#sprites.delete(sprite);
  }

  has(sprite: object): boolean {
    return this.#sprites.has(sprite);
  }

  /** A game may change an enemy's filter at any time. */
  readFilters(): void {
    this.#filters = [...this.#ofTheDead];
    for (const sprite of this.#movers.keys()) {
      const filter = this.#scenery.filterOf(sprite);
      this.#movers.set(sprite, filter);
      addIfNew(this.#filters, filter);
    }
  }

  includes(sprite: object): boolean {
    return this.#everMoved.has(sprite);
  }

  collideWith(category: number, mask: number, group?: number): boolean {
    for (const filter of this.#filters) if (canCollide(filter, category, mask, group)) return true;
    return this.areUnknown && mask !== 0;
  }
}

function addIfNew(filters: Filter[], filter: Filter | undefined): void {
  if (!filter) return;
  const { category, mask, group } = filter;
  for (const known of filters) if (known.category === category && known.mask === mask && known.group === group) return;
  filters.push(filter);
}
