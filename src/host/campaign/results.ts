// How a battle takes the party, and hands it back.
import { InputError } from "../../base/errors.js";
import { listed, plural } from "../../base/words.js";
import type { Battle } from "../../engine/battle.js";
import { Sight } from "../../engine/sight.js";
import { rulesNamed } from "../../rules/index.js";
import { isAlike, merge } from "../../scenario/merge.js";
import { boardFor } from "../../view/board.js";
import { logLines } from "../../view/log.js";
import { shortForm } from "../../view/story/short.js";
import { type Documents, put, removal } from "../documents.js";
import { linksTo } from "../links.js";
import type { Surroundings } from "../room.js";
import { playersViewer } from "../seat.js";
import type { DocumentChange } from "../store.js";
import {
  CAMPAIGN_LIMITS,
  type Campaign,
  type Fought,
  type KeptShip,
  type PartyShip,
  revised,
} from "./campaign.js";
import { houseArming } from "./house-weapons.js";
import { edited, keptFrom, partySpec } from "./party.js";
import { afterRenames, isWithParty, newNameOf, seatAfter, shipIn } from "./seats.js";

/** What stores a campaign's new version, with its links still on the same people. */
export async function storing(
  documents: Documents,
  before: Campaign,
  after: Campaign,
): Promise<DocumentChange[]> {
  const links = (await linksTo(documents, after.id)).flatMap((link) => {
    if (!("campaign" in link)) return [];
    const seat = seatAfter(before.party, after.party, link.seat);
    return seat === link.seat ? [] : put("link", { ...link, seat });
  });
  return [put("campaign", after), ...links];
}

/** Makes a new battle the campaign's latest. The party's ships are those of the same names among the players'. */
export function entering(
  documents: Documents,
  campaign: Campaign,
  id: string,
  battle: Battle,
  encounter?: string,
): Promise<DocumentChange[]> {
  const { scenario, state } = battle;
  if (scenario.rules !== campaign.rules)
    throw new InputError(
      `${campaign.title} is played under ${rulesNamed(campaign.rules).name}, and this battle is not.`,
    );
  if (campaign.battles.length >= CAMPAIGN_LIMITS.battles)
    throw new InputError(`A campaign has at most ${CAMPAIGN_LIMITS.battles} battles.`);

  const fielded = scenario.sides.flatMap(({ players, ships }, side) =>
    players ? ships.map((spec) => ({ side, spec })) : [],
  );
  const entrant = ({ spec: { name } }: PartyShip) => fielded.find(({ spec }) => spec.name === name);
  const house = houseArming(
    campaign.house,
    campaign.party.flatMap((ship) => entrant(ship)?.spec ?? []),
    scenario,
  );
  const party = campaign.party.map((ship) => {
    const spec = entrant(ship)?.spec;
    const own = spec && checkedOr({ ...campaign, house }, { ...spec, morale: ship.spec.morale }, ship.spec);
    return own ? { ...edited(campaign, ship, own), lost: undefined } : ship;
  });
  const before = party.filter(entrant).map(({ id, spec }) => ({ id, spec }));
  const side = (party.map(entrant).find(Boolean) ?? fielded[0])?.side ?? -1;
  const prepared = campaign.encounters.find(({ id }) => id === encounter);
  const fought = {
    id,
    encounter: prepared?.id,
    side,
    before,
    after: before,
    account: [],
    notices: [],
  };
  const battles = [
    ...campaign.battles.map((earlier) => ({ ...earlier, before: [], after: [], renamed: undefined })),
    fought,
  ];
  const ownDice = state.ships.some(({ ownDice }) => ownDice);
  return storing(
    documents,
    campaign,
    settled(revised(campaign, { house, party, battles, ownDice }), id, battle),
  );
}

export function concluding(documents: Documents): Surroundings["conclude"] {
  return async ({ id, battle, before, lapsed }, commit) => {
    const { state } = battle;
    const hasRenamed = before.ships.some((ship) => newNameOf(ship, state) !== undefined);
    // Most moves touch no document, and need not wait their turn for one.
    if (!before.outcome && !state.outcome && !hasRenamed && lapsed.length === 0) return commit([]);

    const following = (campaign: Campaign): Campaign => {
      const battles = campaign.battles.map((one) => (one.id === id ? afterRenames(one, before, state) : one));
      return settled({ ...campaign, battles }, id, battle);
    };
    await documents.inTurn(async () => {
      const ended = (await linksTo(documents, id)).filter((link) => lapsed.includes(link.id));
      const campaign = await documents.campaignOf(id);
      await commit([
        ...ended.map((link) => removal("link", link.id)),
        ...(campaign ? await storing(documents, campaign, following(campaign)) : []),
      ]);
    });
  };
}

/**
 * The campaign with this battle as it now stands. The party gains only the difference from what the battle last handed
 * back, so an ending that is undone is taken back, and one that is played again counts once.
 */
export function settled(campaign: Campaign, id: string, battle: Battle): Campaign {
  const fought = campaign.battles.find((one) => one.id === id);
  if (!fought) return campaign;
  const after = battle.state.outcome
    ? fought.before.map((ship) => shipAfter(campaign, fought, battle, ship))
    : fought.before;
  const notices: string[] = [];
  const party = campaign.party.map((ship) => {
    const [last, next] = [fought.after, after].map((ships) => ships.find(({ id }) => id === ship.id));
    if (!last || !next || isAlike(last, next)) return ship;
    const { value, conflicts } = merge(last.spec, ship.spec, next.spec);
    const keys = [
      ...new Set(conflicts.map(({ path }) => path.filter((key) => typeof key === "string").join(" "))),
    ];
    if (keys.length > 0)
      notices.push(
        `You changed ${ship.spec.name} while this battle was on. Your figures stand for: ${listed(keys)}.`,
      );
    const spec = checkedOr(campaign, value, next.spec);
    return { ...ship, spec, lost: last.lost === next.lost ? ship.lost : next.lost };
  });
  const told = {
    ...fought,
    ...storyOf(battle),
    after,
    notices: isAlike(after, fought.after) ? fought.notices : notices,
  };
  const battles = campaign.battles.map((one) => (one === fought ? told : one));
  return revised(campaign, isAlike(party, campaign.party) ? { battles } : { battles, party });
}

function shipAfter(
  campaign: Campaign,
  fought: Fought,
  { rules, scenario, state }: Battle,
  before: KeptShip,
): KeptShip {
  const ship = shipIn(fought, state, before.id);
  if (!ship) return before;
  const isLost = (ship.lastStatus ?? ship.status) === "destroyed" || !isWithParty(fought, state, ship);
  const isNameTaken = campaign.party.some(({ id, spec }) => id !== before.id && spec.name === ship.name);
  const spec = {
    ...keptFrom(rules, state, ship),
    morale: before.spec.morale,
    ...(isNameTaken && { name: before.spec.name }),
  };
  const house = houseArming(campaign.house, [spec], scenario);
  return {
    id: before.id,
    spec: checkedOr({ ...campaign, house }, spec, before.spec),
    lost: isLost || undefined,
  };
}

/** A battle must go on even with a ship that the campaign cannot hold. */
function checkedOr(campaign: Campaign, data: object, otherwise: KeptShip["spec"]): KeptShip["spec"] {
  try {
    return partySpec(campaign, data);
  } catch (error) {
    if (error instanceof InputError) return otherwise;
    throw error;
  }
}

/** Players are shown it between battles, so it is told as they saw it. */
function storyOf({ rules, state, log }: Battle): Pick<Fought, "result" | "account"> {
  if (!state.outcome) return { result: undefined, account: [] };
  const viewer = playersViewer(state);
  const board = boardFor(rules, state, viewer);
  const { roundsTold } = CAMPAIGN_LIMITS;
  const lines = logLines(rules, log, new Sight(state, viewer)).filter(
    ({ round }) => round > state.round - roundsTold,
  );
  const winners = board.outcome?.winners.flatMap((side) => board.sides[side] ?? []) ?? [];
  const verdict =
    winners.length === 0 ? "No winner" : winners.some(({ players }) => players) ? "Victory" : "Defeat";
  return {
    result: `${verdict} after ${plural(state.round, "round")}`,
    account: shortForm(lines, board).map(({ round, recap }) => `Round ${round}. ${recap}`),
  };
}
