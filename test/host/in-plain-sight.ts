/**
 * What each rule set lets the players see of an enemy whose numbers are unrevealed. All else counts as secret.
 * `doings` and `looks` are keys of a ship, and a mere contact shows no looks. `figures` are numbers in events.
 * `order` is who acts when.
 */
export const IN_PLAIN_SIGHT = {
  expanse: { doings: [], looks: ["size"], order: () => [], figures: [] },
  psiwars: {
    doings: ["course", "advantage", "formation", "inFormation"],
    looks: [],
    order: (state) => state.order,
    figures: ["hits", "count", "dodged", "killed", "of", "taken", "stunt", "bonus"],
  },
};
