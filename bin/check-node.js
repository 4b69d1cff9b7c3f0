// Stops with advice on a Node that `engines` does not allow, before anything can fail with a stack trace.

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major >= 24)) {
  console.error(
    `Sala cannot run on Node.js ${process.versions.node}: install version 24 from https://nodejs.org (20.19 and 22.12 will also do).`,
  );
  process.exit(1);
}
