import { buildPackage, sharedFiles } from "./build-package.ts";
import { buildPractice } from "./build-practice.ts";
import { buildRules } from "./build-rules.ts";

const rules = buildRules();
const shared = sharedFiles();
await Promise.all([rules, buildPackage("module", shared), buildPackage("system", shared), buildPractice()]);
console.log("Built dist/black-hand.zip and dist/black-hand-system.zip");
