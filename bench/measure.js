// Takes one measurement for run.js, and prints it as JSON.
const [module, options] = process.argv.slice(2);
const { default: measure } = await import(`./measures/${module}.js`);
console.log(JSON.stringify(await measure(JSON.parse(options))));
