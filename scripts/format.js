// `npm run format`
import { setUpPackages } from "./setup/packages.js";
import { setUpRust } from "./setup/rust.js";
import { bin, run } from "./shell.js";

setUpPackages();
setUpRust();
run("cargo", ["fmt"]);
run(process.execPath, [bin.biome, "check", "--write"]);
