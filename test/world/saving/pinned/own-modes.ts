// Tables of modes as a game would write them. The fixtures hold their saves, so add to this file but change nothing.
import * as b from 'baddies';
import { at } from './maps.js';

const ROUTE = [at(20, 4), at(10, 8), at(2, 8)];
const briefly = (task) => new b.Race({ task, bored: new b.Wait(3) });

export const warden = {
  movement: { costs: { gravel: 3 } },
  brain: () =>
    b.Modes.onWake({
      stepOff: { on: () => new b.FindSafeGround(), alongside: true, run: (_, spot) => new b.FindPath(spot) },
      track: { lead: ['hit', 'sight'], alert: 'searching', run: (_, lead) => briefly(new b.Track(lead)) },
      hesitate: {
        when: (me) => me.alert === 'calm' && b.bestLead(me),
        alert: 'suspicious',
        run: () => new b.Hesitate(),
      },
      lookInto: { lead: true, alert: 'suspicious', run: (_, lead) => briefly(new b.LookInto(lead)) },
      patrol: { alert: 'calm', resume: true, run: () => new b.KeepPlace(new b.Patrol(ROUTE, { keepsPost: true })) },
    }),
};

export const skirmisher = {
  sight: { angle: 2 * Math.PI, range: b.cells(14) },
  brain: () =>
    new b.Modes({
      perch: {
        when: (me, mode) => me.seesPlayer && mode !== 'perch' && mode !== 'snipe',
        run: (_, { position }) => new b.Parallel([briefly(new b.TakePerch(position)), new b.Wait(0.5)]),
      },
      snipe: { when: (_, mode) => mode === 'perch', run: () => briefly(new b.Snipe()) },
      circle: { when: (me, mode) => mode === 'snipe' && b.isInRange(me), run: () => briefly(new b.KeepCircling()) },
      goRound: {
        run: () => new b.Parallel([new b.GoRound({ place: ROUTE[0], via: ROUTE[1], stops: ROUTE }), new b.Wait(1)]),
      },
    }),
};
