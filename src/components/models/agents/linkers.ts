// A linker supplies some tasks and a tree that uses them. Its tree may call a subtree that another linker supplies.
import {InputError} from "../input.js";
import type {Agent, Behaviour, RunningAction} from "./agent.js";
import {Journey, Rider, Senses} from "./world.js";
import {MESSAGES} from "./messages.js";

export type Linker = Pick<Behaviour, "tree"> & Partial<Behaviour>;

/** Joins the linkers' trees and tasks into one behaviour. */
export function aggregate(...linkers: Linker[]): Behaviour {
  const names = linkers.flatMap(({conditions, actions}) => Object.keys({...conditions, ...actions}));
  const twice = names.find((name, i) => names.indexOf(name) !== i);
  if (twice) throw new InputError(`two linkers bring a task named ${twice}; rename one`);
  return {
    tree: linkers.map(({tree}) => tree).join("\n\n"),
    conditions: Object.assign({}, ...linkers.map(({conditions}) => conditions)),
    actions: Object.assign({}, ...linkers.map(({actions}) => actions))
  };
}

function* arrive(agent: Agent, setOut: RunningAction): RunningAction {
  if (!(yield* setOut)) return false;
  while (agent.read(Journey).next !== -1) yield;
  return true;
}

export const wandering: Linker = {
  tree: `root {
  parallel {
    repeat { succeed { branch [Watch] } }
    repeat {
      sequence {
        action [Wander]
        succeed { branch [Errand] }
      }
    }
  }
}`,
  actions: {Wander: (agent) => arrive(agent, agent.ask(MESSAGES.go, agent.pickCell({from: 0, to: 25})))}
};

export const scouting: Linker = {
  tree: `root [Watch] {
  sequence {
    condition [SeesEnemies]
    action [EncloseEnemies]
    wait [200]
  }
}`,
  conditions: {SeesEnemies: (agent) => agent.read(Senses).enemies > 0},
  actions: {EncloseEnemies: (agent) => agent.ask(MESSAGES.enclose)}
};

/** The mount is looked for twice: before the walk, and after it, when it may have been taken. */
export const mounting: Linker = {
  tree: `root [Errand] {
  sequence {
    condition [SeesMount]
    action [GoToMount]
    condition [SeesMount]
    action [Mount]
    action [RideFar]
    action [Dismount]
  }
}`,
  conditions: {
    SeesMount: (agent) => agent.read(Senses).mount !== 0,
    IsMounted: (agent) => agent.read(Rider).mount !== 0
  },
  actions: {
    GoToMount: (agent) => arrive(agent, agent.ask(MESSAGES.approach, agent.read(Senses).mount)),
    Mount: (agent) => agent.ask(MESSAGES.mount, agent.read(Senses).mount),
    RideFar: (agent) => arrive(agent, agent.ask(MESSAGES.go, agent.pickCell({from: 45, to: Infinity}))),
    Dismount: (agent) => agent.ask(MESSAGES.dismount)
  }
};

/** An alternative to `mounting`: it supplies a different Errand subtree. */
export const resting: Linker = {tree: "root [Errand] {\n  wait [1000, 3000]\n}"};

export const RIDING = aggregate(wandering, scouting, mounting);
