import { zipSync } from "fflate";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { compile } from "sass";
import { build } from "vite";
import { artFiles } from "./art/index.ts";
import { manifestFor, type Kind } from "./manifests.ts";

export const ROOT = join(import.meta.dirname, "..");

/** Foundry names a window's hooks, and stores a sheet choice, by the name of its class. */
const keepNames = { class: true, function: false };
const MINIFY = { mangle: { keepNames }, compress: { keepNames } };

type Files = Map<string, string | Uint8Array>;

function readFolder(folder: string): [string, Buffer][] {
  return readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => [relative(ROOT, path).replaceAll("\\", "/"), readFileSync(path)]);
}

/** Handlebars reads a bare `{{max}}` as a helper if any package in the world has registered one of that name. */
function shieldFromHelpers([path, template]: [string, Buffer]): [string, string] {
  return [path, template.toString().replaceAll(/\{\{(?!else\}|this\})(\w+)\}\}/g, "{{this.$1}}")];
}

/** Everything that the module and the system have in common. */
export function sharedFiles(): Files {
  // Sass is compiled apart from the script: Vite would inline every font and icon that the styles name.
  const styles = (name: string): string =>
    compile(join(ROOT, `styles/${name}.scss`), { style: "compressed", charset: false }).css;
  const notices = ["README.md", "LICENSE.md"].map((name) => [name, readFileSync(join(ROOT, name))] as const);
  return new Map([
    ...artFiles(),
    ...readFolder("templates").map(shieldFromHelpers),
    ...readFolder("lang"),
    ...notices,
    ["black-hand.css", styles("main")],
    ["print.css", styles("print")],
  ]);
}

async function bundleScript(kind: Kind, entry: string, outDir: string): Promise<Files> {
  const result = await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    define: { __KIND__: JSON.stringify(kind) },
    build: {
      outDir,
      write: false,
      // The browser inside OBS is the oldest that has to run this.
      target: "chrome127",
      sourcemap: true,
      modulePreload: false,
      license: { fileName: "THIRD-PARTY.md" },
      rolldownOptions: { input: entry, output: { entryFileNames: "black-hand.js", minify: MINIFY } },
    },
  });
  const outputs = [result].flat().flatMap((each) => ("output" in each ? each.output : []));
  return new Map(outputs.map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source]));
}

/** Writes `<out>/<kind>/` and `<out>/<id>.zip`, and resolves to the zip's path. */
export async function buildPackage(
  kind: Kind,
  shared: Files,
  { entry = "src/main.ts", out = join(ROOT, "dist") } = {},
): Promise<string> {
  const folder = join(out, kind);
  const manifest = manifestFor(kind);
  const files: Files = new Map([...shared, ...(await bundleScript(kind, entry, folder))]);
  files.set(`${kind}.json`, JSON.stringify(manifest, null, 2));

  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  const zip = join(out, `${manifest.id}.zip`);
  writeFileSync(
    zip,
    zipSync(Object.fromEntries([...files].map(([path, content]) => [path, Buffer.from(content)]))),
  );
  return zip;
}
