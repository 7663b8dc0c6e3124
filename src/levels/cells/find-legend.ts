import type { Draft } from '../draft.js';
import { fail } from '../limits.js';
import { findFeatures } from '../side/find-features.js';
import { askForRules, eachAlone, possibleRules } from './choices.js';
import { findSolid } from './find-solid.js';
import { outsideRules } from './floors.js';
import { type Legend, RULE_OPTIONS } from './legend.js';
import { appliesTo, showRule } from './rules.js';

/** The rules that were given as options. One that was left out has no key. */
export type GivenLegend = Partial<Legend> & Pick<Legend, 'sideView'>;

/** The rules that were given, and for each option that was left out, those found in the map. */
export function findLegend(draft: Draft, given: GivenLegend): Legend {
  if (given.sideView && draft.projection) {
    fail(draft.file, 'it is isometric, so it is not seen from the side; leave the option sideView out');
  }
  checkRulesApply(draft, given);
  const legendFor = (solid: Legend['solid']): Legend => ({
    solid,
    ...findFeatures(draft, { solid, sideView: given.sideView }),
    ...given,
  });
  // Ladders and one-way platforms are looked for first too, so that they are not taken for a second kind of wall.
  return legendFor(given.solid ?? findSolid(draft, legendFor([])));
}

/** Refuses a given rule that finds nothing, which is nearly always a misspelling. */
function checkRulesApply(draft: Draft, given: GivenLegend): void {
  for (const option of RULE_OPTIONS) {
    const rules = given[option]?.flatMap((rule) => rule.outside ?? rule);
    const idle = rules?.find((rule) => !draft.layers.some((layer) => appliesTo(rule, layer)));
    if (!idle) continue;
    const problem = `nothing in it matches ${option}: ${showRule(idle)}`;
    const floors = option === 'solid' ? outsideRules(draft) : [];
    askForRules(draft, { option, problem, readings: eachAlone([...possibleRules(draft), ...floors]) });
  }
}
