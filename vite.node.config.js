// The library, the command and the workers. The rules call across files hundreds of times for each answer,
// and those calls are quicker within one file. The command also starts sooner.
import { defineConfig } from "vite";

const SHIPPED = ["index", "kit", "cli/main", "node/forecast-worker", "node/save-worker", "node/pack-reader"];
const BENCHMARKED = [
  "node/forecast-pool",
  "dice/fraction",
  "dice/narrative/notation",
  "dice/narrative/odds",
  "dice/narrative/pool",
];

/**
 * Moves a chunk's code into a function. V8 supposes that a module's top-level functions may be reassigned, and checks
 * them at each call. It knows that local ones never are. Exports become constants, so the chunk must assign to none.
 */
function enclose(chunkName) {
  return {
    name: "enclose",
    renderChunk(code, { name }) {
      if (name !== chunkName) return null;
      const { body } = this.parse(code);
      const { end } = body.findLast(({ type }) => type === "ImportDeclaration");
      const { start, specifiers } = body.at(-1);
      const exported = `{ ${specifiers.map(({ local }) => local.name).join(", ")} }`;
      return [
        code.slice(0, end),
        `const ${exported} = (function () {${code.slice(end, start)}return ${exported};\n})();`,
        code.slice(start),
      ].join("\n");
    },
  };
}

export default defineConfig({
  plugins: [enclose("rules")],
  // Every command and worker loads these, and as their hundreds of files they take longer than all the rest.
  ssr: { noExternal: ["zod", "yaml", "mutative", "jsonc-parser", "commander"] },
  build: {
    license: { fileName: "licenses.md" },
    ssr: true,
    target: "node20",
    emptyOutDir: false,
    rolldownOptions: {
      input: Object.fromEntries([...SHIPPED, ...BENCHMARKED].map((name) => [name, `src/${name}.ts`])),
      optimization: { inlineConst: { mode: "all" } },
      output: {
        // One folder down, like the sources that find the page and the worker by their own address.
        chunkFileNames: ({ name }) => `shared/${name.split("~")[0]}.js`,
        codeSplitting: {
          groups: [
            // Only the kit wants the whole of zod, with its messages in sixty languages.
            { name: "libraries", test: /node_modules[\\/](?!commander)/, entriesAware: true },
            { name: "rules", test: /src[\\/](base|dice|engine|view|rules|forecast)[\\/]/ },
          ],
        },
        topLevelVar: false,
      },
    },
  },
});
