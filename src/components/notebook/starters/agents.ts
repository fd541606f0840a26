import {type Starter, code, prose} from "../starter.js";

export const agents: Starter = {
  title: "Your own condition and action",
  cells: (chapter) => [
    prose`A condition is a function of the rider. An action is a generator, which yields to wait a frame and returns whether it succeeded. These riders stop to rest, but only where they see no enemy. Make them braver, or lazier.`,
    code`
      const conditions = {FeelsLazy: () => random() < 0.5};
      const actions = {
        *Rest() {
          for (let frame = 0; frame < 60; frame++) yield;
          return true;
        }
      };
      const tree = \`root {
        repeat {
          selector {
            sequence { flip { condition [SeesEnemies] } condition [FeelsLazy] action [Rest] }
            succeed { action [Wander] }
          }
        }
      }\`;`,
    code`
      animate(function* () {
        const game = createGame({seed, riders, mounts, enemies: 6, tree, conditions, actions});
        while (true) {
          yield gamePictures(game, {rider: 1});
          game.runFrame();
        }
      }, {stepsPerSecond: 30})`,
    code`
      const riders = ${chapter.count("riders.riders", 10, [1, 30])};
      const mounts = ${chapter.count("riders.mounts", 6, [0, 20])};
      const seed = ${chapter.seed("riders.seed")};
      const random = seededRandom(seed);`
  ]
};
