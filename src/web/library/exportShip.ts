import { fileStem } from "../../base/file-names.js";
import type { Ruleset, ShipSpec } from "../../engine/ruleset.js";
import { shipYaml } from "../../scenario/write.js";
import { download } from "../ui/download.js";

export function exportShip(rules: Ruleset, ship: ShipSpec): void {
  download(`${fileStem(ship.name, "ship")}.yaml`, shipYaml(rules.id, ship));
}
