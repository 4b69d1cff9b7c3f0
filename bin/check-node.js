// Stops with advice on an old Node, before any newer syntax can fail with a stack trace.

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Sala needs Node.js 20.19 or newer, and this is ${process.version}. See https://nodejs.org.`);
  process.exit(1);
}
