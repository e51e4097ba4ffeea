// `npm start`
import { serve } from "./server.js";
import { fail, say } from "./shell.js";

const port = Number(process.env.PORT || 8080);
if (!Number.isInteger(port) || port < 0 || port > 65535) fail(`PORT must be 0 to 65535, not "${process.env.PORT}"`);

await import("./build.js");

const { url } = await serve({ port }).catch((error) => {
  if (error.code !== "EADDRINUSE") fail(`cannot serve on port ${port}: ${error.message}`);
  say(`port ${port} is taken, so a free one is used`);
  return serve();
});
console.log(`\nOpen ${url} (Ctrl+C stops the server)`);
