import { fileStem } from "../../base/file-names.js";
import { backend } from "../backend/index.js";
import { download } from "../ui/download.js";

export async function exportSave(id: string, title: string): Promise<void> {
  download(`${fileStem(title)}.broadside.json`, await backend.exportBattle(id));
}
