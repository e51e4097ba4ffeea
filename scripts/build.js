// `npm run build`
import { setUp } from "./setup/index.js";

setUp();
// Imported late, because it needs the packages that set-up installs.
const { build } = await import("./build/index.js");
await build();
