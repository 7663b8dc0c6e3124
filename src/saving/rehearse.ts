import type { WorldImage } from './image.js';
import { expectThat } from './json/expect.js';
import type { SaveableWorld } from './saveable.js';
import type { StateTable, Values } from './state.js';

type Writing = readonly [table: StateTable<never>, owner: unknown, values: Values];

/**
 * Only a system knows the shape of its state. So a save's is written and read back while it can still be refused, and
 * then the world is put as it was. No brain is touched.
 */
export function rehearse({ state, base }: SaveableWorld, image: WorldImage): void {
  const saved = [
    ...image.agents.flatMap(({ agent, inputs, state: values }): Writing[] => [
      [state.inputs, agent, inputs],
      [state.agent, agent, values],
    ]),
    ...image.players.map(({ player, state: values }): Writing => [state.player, player, values]),
    [state.world, undefined, image.state] as const,
  ];
  const read = (): Writing[] => saved.map(([table, owner]) => [table, owner, table.read(owner as never)]);
  const write = (writings: readonly Writing[]): void => {
    for (const [table, owner, values] of writings) table.write(owner as never, values);
  };
  const before = read();
  try {
    write(saved);
    read();
  } catch {
    expectThat(false);
  } finally {
    write(before);
    base.systems.tell('restored');
  }
}
