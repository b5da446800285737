import moduleManifest from "../module.json" with { type: "json" };

export type Kind = "module" | "system";

/** The system is the module under an id of its own, with the fields that only a system has. */
export function manifestFor(kind: Kind): { id: string } {
  if (kind === "module") return moduleManifest;
  const system = {
    id: `${moduleManifest.id}-system`,
    grid: { type: 0, distance: 1, units: "" },
    primaryTokenAttribute: "efforts",
    secondaryTokenAttribute: "confidence",
  };
  return { ...moduleManifest, ...system };
}
