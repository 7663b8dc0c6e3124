import type Phaser from 'phaser';
import { boxOutline, circleOutline } from '../walls/outlines.js';
import type { Enemies, Scenery } from '../walls/scenery.js';

type Body = Phaser.Physics.Arcade.Body | Phaser.Physics.Arcade.StaticBody;

/** One side of a collider, or a member of one: a game object, a body, a group or a tilemap layer. */
interface Party {
  readonly body?: Body | null;
  readonly children?: unknown;
  readonly gameObject?: object;
  readonly isBody?: boolean;
  readonly physicsType?: number;
  readonly collisionCategory?: number;
  readonly collisionMask?: number;
  getChildren?(): Party[];
}

/** `Phaser.Physics.Arcade.STATIC_BODY`. Importing it would load the engine, which needs a browser. */
const STATIC = 1;

/** @internal Under Arcade, a static or immovable body stops an enemy only if a collider brings the two together. */
export function arcadeScenery(physics: Phaser.Physics.Arcade.World): Scenery<Body> {
  /** The groups that have held an enemy. They still count between two waves. */
  const enemyGroups = new WeakSet<object>();

  /** Whatever is on the other side of a collider from enemies. Until there has been one, either side may be theirs. */
  function obstacles(enemies: Enemies): Set<Party> {
    const found = new Set<Party>();
    const searched = new Set<Party>();
    const holdsEnemy = (side: Party | Party[]): boolean => {
      if (Array.isArray(side)) return side.some(holdsEnemy);
      if (!side?.getChildren) return enemies.includes(side?.gameObject ?? side);
      if (enemyGroups.has(side)) return true;
      if (side.physicsType === STATIC || searched.has(side)) return false;
      searched.add(side);
      return membersOf(side).some(holdsEnemy) && !!enemyGroups.add(side);
    };
    const note = (side: Party | Party[], other: Party | Party[]): void => {
      if (!side || !(enemies.areUnknown || holdsEnemy(other))) return;
      if (Array.isArray(side)) for (const party of side) found.add(party);
      else found.add(side);
    };
    // Arcade takes in new colliders only as it steps, which it does not while the scene has no dynamic body.
    for (const { active, overlapOnly, processCallback, object1, object2 } of physics.colliders.update()) {
      // Only the game knows whom its callback lets through, and to ask might set something off.
      if (!active || overlapOnly || typeof processCallback === 'function') continue;
      const [a, b] = [object1, object2 ?? object1] as [Party, Party];
      note(a, b);
      note(b, a);
    }
    return found;
  }

  return {
    filterOf(sprite) {
      const { body } = sprite as Party;
      return body ? { category: body.collisionCategory, mask: body.collisionMask } : undefined;
    },

    // Phaser 3 has its own kind of set, which cannot be spread.
    everyBody: () =>
      [physics.staticBodies, physics.bodies].flatMap((bodies: object) =>
        Array.from((Reflect.get(bodies, 'getArray')?.call(bodies) ?? bodies) as Iterable<Body>),
      ),

    forEachWall(enemies, visit) {
      const stops = ({ collisionCategory, collisionMask }: Party): boolean =>
        collisionCategory === undefined || enemies.collideWith(collisionCategory, collisionMask!);
      const consider = (party: Party): void => {
        if (party?.getChildren) {
          if (stops(party)) membersOf(party).forEach(consider);
          return;
        }
        const body = party?.isBody ? (party as Body) : party?.body;
        if (body?.immovable && body.enable && !body.checkCollision.none && stops(body)) visit(body);
      };
      obstacles(enemies).forEach(consider);
    },

    bodyOf: (sprite) => (sprite as Party).body,

    spriteOf: (body) => body.gameObject,

    readPose({ position, width, height, isCircle }, pose) {
      pose[0] = position.x;
      pose[1] = position.y;
      pose[2] = width;
      pose[3] = height;
      pose[4] = Number(isCircle);
    },

    outlinesOf: (body) => [body.isCircle ? circleOutline(body.center, body.halfWidth) : boxOutline(body)],

    isOneWay: ({ checkCollision: { up, down, left, right } }) => up && !down && !left && !right,

    isInFlight: ({ velocity }) => velocity.x !== 0 || velocity.y !== 0,
  };
}

/** A group that has been destroyed throws if it is asked. */
function membersOf(group: Party): Party[] {
  return group.children ? group.getChildren!() : [];
}
