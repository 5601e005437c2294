/**
 * What each rule set lets the players see of an enemy whose numbers are unrevealed. All else counts as secret.
 * `doings` and `looks` are keys of a ship, and a mere contact shows no looks. `figures` are numbers in events.
 * `standing` is what the state holds of who acts when, and of who has whom at a disadvantage.
 */
export const IN_PLAIN_SIGHT = {
  expanse: { doings: [], looks: ["size"], standing: () => [], figures: [] },
  psiwars: {
    doings: ["course", "advantage", "formation", "inFormation"],
    looks: [],
    // Hugging shows which ship is the larger.
    standing: ({ order, ships }) => [
      order,
      ships.map(({ holds, advantage }) => [holds.map(({ ship }) => ship), advantage]),
      ships.some(({ ranges }) => ranges.includes("hugging")) && ships.map(({ sm }) => sm),
    ],
    figures: ["hits", "count", "dodged", "killed", "of", "taken", "stunt", "bonus"],
  },
};
