// One brain, written six ways, each as its own documentation would write it.
import { Race, Repeat, Scheduler, Script, Task, Until, Wait } from 'baddies';
import type { ScriptContext } from 'baddies';
import behaviortree from 'behaviortree';
import { BehaviourTree, State } from 'mistreevous';
import { createActor, setup } from 'xstate';
import * as YUKA from 'yuka';
import { fight, pursue, PURSUIT_FRAMES, roam, sees, takeLead } from './brain-work.js';
import type { Brains, Unit } from './brain-work.js';
import { DT } from './measure.js';
import type { Frame } from './measure.js';
import { abort } from './report.js';

export const BRAINS = {
  baddies,
  'plain switch': plainSwitch,
  'Yuka StateMachine': yuka,
  behaviortree: behaviorTree,
  XState: xstate,
  mistreevous,
} satisfies Record<string, Brains>;

class Roam extends Task<never, Unit> {
  protected update(): void {
    roam(this.agent);
  }
}

class Fight extends Task<never, Unit> {
  protected update(): void {
    fight(this.agent);
  }
}

class Pursue extends Task<never, Unit> {
  protected update(): void {
    pursue(this.agent);
  }
}

function hasLost(unit: Unit): boolean {
  return !sees(unit);
}

async function live(s: ScriptContext<Unit>): Promise<void> {
  await s.start(new Race([new Until(sees), new Roam()]));
  for (;;) {
    await s.start(new Race([new Until(hasLost), new Fight()]));
    const { winner } = await s.start(
      new Race({ seen: new Until(sees), gaveUp: new Wait(PURSUIT_FRAMES * DT), pursuing: new Pursue() }),
    );
    if (winner === 'gaveUp') return;
  }
}

function baddies(units: readonly Unit[]): Frame {
  const scheduler = new Scheduler({ onError: abort, onWarning: abort });
  for (const unit of units) scheduler.run(new Repeat(() => new Script(live)), unit);
  return () => scheduler.tick(DT);
}

function plainSwitch(units: readonly Unit[]): Frame {
  const brains = units.map((unit) => ({ unit, state: 'roam' as 'roam' | 'fight' | 'pursue' }));
  return () => {
    for (const brain of brains) {
      const { unit } = brain;
      switch (brain.state) {
        case 'roam':
          if (sees(unit)) brain.state = 'fight';
          else roam(unit);
          break;
        case 'fight':
          if (sees(unit)) fight(unit);
          else {
            takeLead(unit);
            brain.state = 'pursue';
          }
          break;
        case 'pursue':
          if (sees(unit)) brain.state = 'fight';
          else if (unit.lead > 0) pursue(unit);
          else brain.state = 'roam';
      }
    }
  };
}

class Enemy extends YUKA.GameEntity {
  readonly machine = new YUKA.StateMachine<Enemy>(this);

  constructor(readonly unit: Unit) {
    super();
    this.machine.add('roam', new RoamState()).add('fight', new FightState()).add('pursue', new PursueState());
    this.machine.changeTo('roam');
  }
}

class RoamState extends YUKA.State<Enemy> {
  execute({ unit, machine }: Enemy): void {
    if (sees(unit)) machine.changeTo('fight');
    else roam(unit);
  }
}

class FightState extends YUKA.State<Enemy> {
  execute({ unit, machine }: Enemy): void {
    if (sees(unit)) fight(unit);
    else machine.changeTo('pursue');
  }
}

class PursueState extends YUKA.State<Enemy> {
  enter({ unit }: Enemy): void {
    takeLead(unit);
  }

  execute({ unit, machine }: Enemy): void {
    if (sees(unit)) machine.changeTo('fight');
    else if (unit.lead > 0) pursue(unit);
    else machine.changeTo('roam');
  }
}

/** The machines alone: an EntityManager would add work that the others do not do. */
function yuka(units: readonly Unit[]): Frame {
  const machines = units.map((unit) => new Enemy(unit).machine);
  return () => {
    for (const machine of machines) machine.update();
  };
}

/** A tree has no change of state on which to start the pursuit's timer, so the fight keeps it wound. */
function fightAndTakeLead(unit: Unit): void {
  fight(unit);
  takeLead(unit);
}

function behaviorTree(units: readonly Unit[]): Frame {
  const { BehaviorTree, Selector, Task: Leaf, FAILURE, RUNNING } = behaviortree;
  const leaf = (holds: (unit: Unit) => boolean, act: (unit: Unit) => void): object =>
    new Leaf({ run: (unit: Unit) => (holds(unit) ? (act(unit), RUNNING) : FAILURE) });
  const tree = new Selector({
    nodes: [leaf(sees, fightAndTakeLead), leaf((unit) => !sees(unit) && unit.lead > 0, pursue), leaf(hasLost, roam)],
  });
  const trees = units.map((blackboard) => new BehaviorTree({ tree, blackboard }));
  return () => {
    for (const each of trees) each.step();
  };
}

function xstate(units: readonly Unit[]): Frame {
  const machine = setup({
    types: { context: {} as { unit: Unit }, input: {} as Unit, events: {} as { type: 'tick' } },
    guards: { sees: ({ context }) => sees(context.unit), hasLead: ({ context }) => context.unit.lead > 0 },
    actions: {
      roam: ({ context }) => roam(context.unit),
      fight: ({ context }) => fight(context.unit),
      takeLead: ({ context }) => takeLead(context.unit),
      pursue: ({ context }) => pursue(context.unit),
    },
  }).createMachine({
    context: ({ input }) => ({ unit: input }),
    initial: 'roam',
    states: {
      roam: { on: { tick: [{ guard: 'sees', target: 'fight' }, { actions: 'roam' }] } },
      fight: { on: { tick: [{ guard: 'sees', actions: 'fight' }, { target: 'pursue' }] } },
      pursue: {
        entry: 'takeLead',
        on: { tick: [{ guard: 'sees', target: 'fight' }, { guard: 'hasLead', actions: 'pursue' }, { target: 'roam' }] },
      },
    },
  });
  const actors = units.map((input) => createActor(machine, { input }).start());
  return () => {
    for (const actor of actors) actor.send({ type: 'tick' });
  };
}

function mistreevous(units: readonly Unit[]): Frame {
  const definition = `root {
    selector {
      action [Fight] while(Sees)
      action [Pursue] while(HasLead)
      action [Roam] until(Sees)
    }
  }`;
  const trees = units.map((unit) => {
    return new BehaviourTree(definition, {
      Sees: () => sees(unit),
      HasLead: () => !sees(unit) && unit.lead > 0,
      Fight: () => (fightAndTakeLead(unit), State.RUNNING),
      Pursue: () => (pursue(unit), State.RUNNING),
      Roam: () => (roam(unit), State.RUNNING),
    });
  });
  return () => {
    for (const tree of trees) tree.step();
  };
}
