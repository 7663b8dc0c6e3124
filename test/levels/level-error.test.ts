import { LevelError, parseLevel } from 'baddies/levels';
import { expect, test } from 'vitest';
import {
  ROOM,
  intGrid,
  ldtk,
  ldtkLevel,
  objectLayer,
  picture,
  properties,
  tileLayer,
  tiledJson,
  tileset,
} from './maps.js';

function errorOf(...call: Parameters<typeof parseLevel>): LevelError {
  try {
    parseLevel(...call);
  } catch (error) {
    if (error instanceof LevelError) return error;
  }
  throw new Error('no LevelError was thrown');
}

test('each choice of walls loads as labelled, and none is the floor, an empty layer or a layer with a guard', () => {
  const box = (x: number, type: string) => ({ x, type, width: 10, height: 10 });
  const layers = [
    tileLayer('Floor', ['1112']),
    tileLayer('Houses', ['11..'], { class: 'Built' }),
    tileLayer('Empty', ['....']),
    objectLayer('Things', [box(0, 'Crate'), box(10, 'Guard'), box(20, '')]),
    objectLayer('Starts', [{ point: true, type: 'Player' }]),
  ];
  const map = tiledJson(layers, {
    tilesets: [tileset({ 2: { type: 'Rock', properties: properties({ hard: true }) } })],
  });
  const { solidChoices } = errorOf(map);
  expect(
    solidChoices!.map(({ label, count, solid }) => [label, count, ...picture(parseLevel(map, { solid }))]),
  ).toEqual([
    ['every "Rock"', 1, '...#'],
    ['everything marked "hard"', 1, '...#'],
    ['layer "Houses"', 2, '##..'],
    ['layers of the class "Built"', 2, '##..'],
    ['every "Crate"', 1, '#...'],
    ['every "Guard"', 1, '.#..'],
    ['objects with no class on layer "Things"', 1, '..#.'],
  ]);
  expect(errorOf(map, { solid: { layer: 'Huoses' } }).solidChoices).toEqual(solidChoices);
});

test('the message is cut short, and the data is not', () => {
  const { message, solidChoices } = errorOf(
    tiledJson(Array.from({ length: 40 }, (_, n) => tileLayer(`A${n}`, ['1.']))),
  );
  expect(message).toContain('{ layer: "A29" }; 10 more');
  expect(solidChoices).toHaveLength(40);
});

test('a map with nothing to offer says what to draw', () => {
  expect(errorOf(tiledJson([tileLayer('Floor', ['11'])]))).toMatchObject({
    message: expect.stringContaining('Draw the walls on a layer called Collision'),
    solidChoices: [],
  });
});

test('any error in an LDtk project lists its levels, and a missing file is named', () => {
  const levels = [
    ldtkLevel('Hall', [intGrid('Map', ROOM)]),
    ldtkLevel('Yard', null, { externalRelPath: 'a/Yard.ldtkl' }),
  ];
  const project = ldtk(levels, ['rock']);
  const common = { levels: ['Hall', 'Yard'], missingFile: undefined, solidChoices: undefined };
  expect(errorOf(project)).toMatchObject({
    ...common,
    solidChoices: [{ count: 9 }, { label: 'every "rock" on layer "Map"' }],
  });
  expect(errorOf(project, { level: 'Cave' })).toMatchObject(common);
  for (const read of [undefined, () => undefined, () => '<!doctype html>']) {
    expect(errorOf(project, { level: 'Yard', file: 'maps/a.ldtk', read })).toMatchObject({
      ...common,
      missingFile: 'maps/a/Yard.ldtkl',
    });
  }
  expect(errorOf(project, { level: 'Yard', read: () => '{' })).toMatchObject(common);
});
