export { fightBatch as default } from "../forecast/batch.js";
