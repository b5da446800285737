import { applyTheme } from "./interface/theme.ts";

/** Seats open in other tabs, so who is seated is checked again whenever this one is returned to. */
async function refreshSeats(): Promise<void> {
  const latest = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  const shown = document.querySelectorAll(".seat");
  latest.querySelectorAll(".seat").forEach((seat, index) => {
    // The link stays in place, because the click that brought the tab back may be landing on it.
    shown[index]?.setAttribute("class", seat.className);
    shown[index]?.querySelector("span")?.replaceChildren(seat.querySelector("span")?.textContent ?? "");
  });
}

applyTheme();
if (document.querySelector(".seat")) {
  // If the table has been stopped, the last known seats stay.
  window.addEventListener("focus", () => void refreshSeats().catch(() => undefined));
}
