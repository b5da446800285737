import { WindowBase } from "../foundry/bases.ts";
import { templatePath } from "../foundry/build.ts";
import { notify, say } from "../foundry/text.ts";
import { actionButton } from "../ui/controls.ts";
import { loadPartials } from "../ui/partials.ts";
import { countOf, reportOf, runChecks } from "./run.ts";

/** Runs the contract checks in this world, and shows their report. */
export class SelfTestWindow extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: "black-hand-self-test",
    classes: ["black-hand", "bh-self-test"],
    window: { title: "BLACKHAND.selfTest.windowTitle", icon: "fa-solid fa-stethoscope" },
    position: { width: 640, top: 60 },
    actions: { run: SelfTestWindow.#onRun, copyReport: SelfTestWindow.#onCopy },
  };

  static override PARTS = { body: { template: templatePath("self-test/window") } };

  /** There is one, so that closing it neither loses a report nor lets a second test start. */
  static #only: SelfTestWindow | undefined;

  static open(): void {
    void (SelfTestWindow.#only ??= new SelfTestWindow()).render({ force: true });
  }

  #isRunning = false;
  #summary = "";
  #report = "";

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const running = this.#isRunning ? say("BLACKHAND.selfTest.running") : undefined;
    const run = actionButton("run", say("BLACKHAND.selfTest.run"), {}, { primary: !this.#report });
    const copy = actionButton("copyReport", say("BLACKHAND.selfTest.copy"), {}, { primary: true });
    return {
      summary: running ?? this.#summary,
      running,
      report: this.#report,
      buttons: [{ ...run, reason: running }, ...(this.#report ? [copy] : [])],
    };
  }

  static async #onRun(this: SelfTestWindow): Promise<void> {
    if (this.#isRunning || !game.user.isGM) return;
    this.#isRunning = true;
    this.#report = "";
    await this.render();
    const results = await runChecks((value, max) =>
      Object.assign(this.element?.querySelector("progress") ?? {}, { max, value }),
    );
    this.#isRunning = false;
    this.#report = reportOf(results);
    this.#summary = say("BLACKHAND.selfTest.summary", {
      passed: countOf(results, "passed"),
      failed: countOf(results, "failed"),
      skipped: countOf(results, "skipped"),
    });
    await this.render({ force: true });
  }

  static async #onCopy(this: SelfTestWindow): Promise<void> {
    await game.clipboard.copyPlainText(this.#report);
    notify("info", "BLACKHAND.selfTest.copied");
  }
}
