// A Terrain on navcat's navigation meshes, in metres. The game's y is the mesh's z.
import { distance } from 'baddies';
import type { Point, Terrain } from 'baddies';
import { ANY_QUERY_FILTER, createFindNearestPolyResult, findNearestPoly, findPath, raycast } from 'navcat';
import type { NavMesh } from 'navcat';
import { generateSoloNavMesh } from 'navcat/blocks';

const VOXEL = 0.1;
/** Paths keep this much further from walls than a body must, so that rounding never puts a corner off its mesh. */
const MARGIN = 0.2;

const inSpace = ({ x, y }: Point): [number, number, number] => [x, 0, y];

/** The floor is any number of convex polygons, clockwise on the screen, which may overlap. All else is wall. */
export function navmeshTerrain(floor: readonly (readonly Point[])[]): Terrain {
  // A mesh holds the places where the centre of one size of body can be.
  const meshes: NavMesh[] = [];
  const meshFor = (radius: number): NavMesh => {
    const voxels = Math.floor(radius / VOXEL);
    return (meshes[voxels] ??= bake(floor, voxels));
  };

  return {
    cellSize: 1,
    version: 0,
    raycast: (from, to) => clearFraction(meshFor(0), from, to),
    canWalk: (from, to, radius) => clearFraction(meshFor(radius), from, to) === 1,
    findPath(from, to, { radius = 0, nearest = false } = {}) {
      const { path } = findPath(meshFor(radius + MARGIN), inSpace(from), inSpace(to), [2, 1, 2], ANY_QUERY_FILTER);
      const corners = path.map(({ position: [x, , y] }) => ({ x, y }));
      const found = corners.length > 0 && clearFraction(meshFor(radius), corners.at(-1)!, to) === 1;
      const points = (found ? [from, ...corners, to] : nearest ? [from, ...corners] : []).map(({ x, y }) => ({ x, y }));
      return {
        found,
        points,
        length: points.reduce((sum, point, i) => sum + distance(points[i - 1] ?? from, point), 0),
      };
    },
  };
}

function clearFraction(mesh: NavMesh, from: Point, to: Point): number {
  const start = findNearestPoly(
    createFindNearestPolyResult(),
    mesh,
    inSpace(from),
    [VOXEL, 1, VOXEL],
    ANY_QUERY_FILTER,
  );
  if (!start.success || distance(from, { x: start.position[0], y: start.position[2] }) > 1e-6) return 0;
  if (distance(from, to) === 0) return 1;
  return Math.min(raycast(mesh, start.nodeRef, inSpace(from), inSpace(to), ANY_QUERY_FILTER).t, 1);
}

function bake(floor: readonly (readonly Point[])[], voxels: number): NavMesh {
  const triangles = floor.flatMap((corners) =>
    corners.slice(2).flatMap((next, i) => [corners[0]!, next, corners[i + 1]!]),
  );
  const input = { positions: triangles.flatMap(inSpace), indices: triangles.map((_, i) => i) };
  return generateSoloNavMesh(input, {
    cellSize: VOXEL,
    cellHeight: VOXEL,
    walkableRadiusVoxels: voxels,
    walkableRadiusWorld: voxels * VOXEL,
    walkableClimbVoxels: 2,
    walkableClimbWorld: 2 * VOXEL,
    walkableHeightVoxels: 10,
    walkableHeightWorld: 10 * VOXEL,
    walkableSlopeAngleDegrees: 45,
    borderSize: 0,
    minRegionArea: 8,
    mergeRegionArea: 20,
    maxSimplificationError: 1,
    maxEdgeLength: 0,
    maxVerticesPerPoly: 6,
    detailSampleDistance: 2,
    detailSampleMaxError: 1,
  }).navMesh;
}
