import moduleManifest from "../module.json" with { type: "json" };

export type Kind = "module" | "system";

/** The system is the module under an id of its own, with the fields that only a system has. */
export function manifestFor(kind: Kind): { id: string } {
  if (kind === "module") return moduleManifest;
  const system = {
    id: `${moduleManifest.id}-system`,
    grid: { type: 0, distance: 1, units: "" },
    // Fights have no turn order, but the Combat tracker throws without a formula.
    initiative: "0",
    primaryTokenAttribute: "efforts",
    secondaryTokenAttribute: "confidence",
  };
  return { ...moduleManifest, ...system };
}
