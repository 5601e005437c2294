// A folder of thousands of files is read here, so that the page stays alive meanwhile.
import type { Chosen } from "./chosen.js";
import { sortFiles } from "./sort.js";

addEventListener("message", ({ data }: MessageEvent<Chosen[]>) => {
  sortFiles(data).then(postMessage, (error: Error) => postMessage({ failure: error.message }));
});
