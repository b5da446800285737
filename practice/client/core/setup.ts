import type { PackageInfo, PageSetup, SubType } from "../../common/protocol.ts";

export const setup = JSON.parse(document.getElementById("practice-setup")?.textContent ?? "") as PageSetup;

export const packages: PackageInfo[] = [setup.system, ...setup.modules];

export function declaredSubTypes(documentName: "Actor" | "Item"): Map<string, SubType> {
  return new Map(packages.flatMap(({ subTypes }) => Object.entries(subTypes[documentName])));
}
