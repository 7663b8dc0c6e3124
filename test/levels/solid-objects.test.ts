import { parseLevel } from 'baddies/levels';
import type { ParseLevelOptions } from 'baddies/levels';
import { expect, test } from 'vitest';
import { type Json, entityLayer, fields, intGrid, ldtk, ldtkLevel, picture } from './maps.js';
import { objectLayer, properties, tileLayer, tiledJson } from './maps.js';

const marked = (solid: boolean) => ({ properties: properties({ solid }) });

/** The objects stand in a row, one to a cell. */
function inRow(objects: Json[], options: ParseLevelOptions = {}, ...layers: Json[]) {
  const boxes = objects.map((object, column) => ({ x: 10 * column, width: 10, height: 10, ...object }));
  return parseLevel(tiledJson([tileLayer('Grass', ['1111']), ...layers, objectLayer('Things', boxes)]), options);
}

const cells = (...given: Parameters<typeof inRow>) => picture(inRow(...given))[0];

test('an object with no class is a wall if it is named for one, unless it says that it is not solid', () => {
  expect(cells([{ name: 'blocker' }, { name: 'start' }, { name: 'Wall 2' }])).toBe('#.#.');
  expect(cells([{ name: 'wall' }, { name: 'wall', type: 'Guard' }, { name: 'wall', ...marked(false) }])).toBe('#...');
});

test('objects with other names are offered by name, and can be picked so', () => {
  const objects = [{ name: 'tree' }, { name: 'start' }, { name: 'Tree' }];
  expect(() => cells(objects)).toThrow('{ layer: "Things", name: "tree" }');
  expect(cells(objects, { solid: { name: 'tree' } })).toBe('#.#.');
});

test('one rule picks all the objects of a name, however they are numbered', () => {
  const objects = ['wall1', 'wall_2', 'wall 3'].map((name) => ({ name }));
  expect(inRow(objects).solid).toEqual([{ layer: 'Things', value: '', name: 'wall' }]);
  expect(cells(objects, { solid: { name: 'wall_2' } })).toBe('.#..');
});

test('an object with no class is a wall if its property solid is true', () => {
  expect(cells([marked(true), {}, marked(false)], {}, tileLayer('Collision', ['...1']))).toBe('#..#');
});

test('a solid object that has a class may be a door or a guard, so each class is offered', () => {
  const objects = ['Crate', 'Guard'].map((type) => ({ type, ...marked(true) }));
  const walls = tileLayer('Collision', ['...1']);
  expect(() => cells(objects, {}, walls)).toThrow(/ambiguous.*"Collision".*"Crate", objectProperty.*"Guard"/);
  expect(cells([...objects, { type: 'Crate' }], { solid: { objectProperty: 'solid' } }, walls)).toBe('##..');
});

test('the fields of an LDtk entity pick it in the same ways', () => {
  const entities = [{ solid: true }, { name: 'gate' }].map((values, column) => ({
    __identifier: 'Crate',
    px: [10 * column, 0],
    fieldInstances: fields(values),
  }));
  const project = ldtk([ldtkLevel('Hall', [entityLayer(entities), intGrid('Map', ['...#'])], { pxHei: 10 })]);
  expect(() => parseLevel(project)).toThrow(/ambiguous.*"Crate", objectProperty: "solid"/);
  expect(picture(parseLevel(project, { solid: [{ value: 'walls' }, { objectProperty: 'solid' }] }))).toEqual(['#..#']);
  expect(picture(parseLevel(project, { solid: { name: 'gate' } }))).toEqual(['.#..']);
});

test('from the side, an object with no class is a ladder if it is named for one', () => {
  const { grid } = inRow([{ name: 'ladder' }, { name: 'start' }], { sideView: true, solid: [] });
  expect([0, 1].map((column) => grid.get(column, 0).material)).toEqual(['ladder', undefined]);
});
