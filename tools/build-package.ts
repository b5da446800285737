import { zipSync } from "fflate";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { compile } from "sass";
import { artFiles } from "./art/index.ts";
import { bundleScript } from "./bundle-script.ts";
import { languageFor } from "./language.ts";
import { manifestFor, type Kind } from "./manifests.ts";
import { packFiles } from "./packs/index.ts";

export const ROOT = join(import.meta.dirname, "..");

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
    ["chronicle.css", styles("chronicle")],
  ]);
}

/** Writes `<out>/<kind>/` and `<out>/<id>.zip`, and resolves to the zip's path. */
export async function buildPackage(
  kind: Kind,
  shared: Files,
  { entry = "src/main.ts", out = join(ROOT, "dist") } = {},
): Promise<string> {
  const folder = join(out, kind);
  const manifest = manifestFor(kind);
  const [script, packs] = await Promise.all([bundleScript(kind, entry, folder), packFiles(kind)]);
  const languages = [...shared]
    .filter(([path]) => path.startsWith("lang/"))
    .map(([path, file]) => [path, languageFor(kind, file.toString())] as const);
  const files: Files = new Map([...shared, ...languages, ...script, ...packs]);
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
