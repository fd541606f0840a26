import {type Starter, code, prose} from "../starter.js";

export const ecs: Starter = {
  title: "Fragment a store",
  cells: (chapter) => [
    prose`Each mix of tags is an archetype, with chunks of its own. Here every entity tosses a coin for each tag. Raise the tags, and watch the room go to waste. Do more entities win it back?`,
    code`
      const tagCount = view(Inputs.range([0, 4], {label: "Tags", step: 1, value: 2}));
      const count = view(Inputs.range([10, 2000], {label: "Entities", step: 1, value: ${chapter.count("chunks.count cases.count", 300, [10, 2000])}}));`,
    code`
      const Position = component("Position", ["x", "y"]);
      const Corners = buffer("Corners", ["x", "y"], {capacity: ${chapter.count("chunks.capacity", 12, [0, 64])}});
      const tags = ["Wet", "High", "Seen", "Owned"].slice(0, tagCount).map((name) => tag(name));

      const store = new Store();
      const random = seededRandom(1);
      for (let i = 0; i < count; i++) {
        const entity = store.create(store.archetype(Position, Corners));
        for (const mark of tags) if (random() < 0.5) store.add(entity, mark);
      }`,
    code`draw(storePicture(store))`,
    prose`Adding the tags moved \${store.counters.moves} rows, and \${Math.round((100 * store.usage().wastedBytes) / (16384 * store.usage().chunks))}% of the chunks' room is unused.`
  ]
};
