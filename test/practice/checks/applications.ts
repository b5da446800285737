import { issue, site, types, type Check } from "./check.ts";

const APPLICATION = types("client/applications/api/application");

export const applicationChecks: Check[] = [
  {
    name: "DEFAULT_OPTIONS merge down the class chain",
    source: site("api/modules/foundry.applications.html"),
    run() {
      class Parent extends foundry.applications.api.ApplicationV2 {
        static DEFAULT_OPTIONS = {
          classes: ["a"],
          window: { title: "FIXTURE.Hello" },
          position: { width: 300 },
        };
      }
      class Child extends Parent {
        static DEFAULT_OPTIONS = { id: "child-{id}", classes: ["b"], window: { resizable: true } };
      }
      const { id, title, options } = new Child({ position: { height: 200 } });
      return [/^child-\d+$/.test(id), title, options.classes, options.window.resizable, options.position];
    },
    expected: [true, "Hello", ["a", "b"], true, { width: 300, height: 200 }],
  },
  {
    name: "the first render needs force, and renders take turns",
    source: APPLICATION,
    async run({ root }) {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      const steps = [];
      class Steps extends HandlebarsApplicationMixin(ApplicationV2) {
        static PARTS = { list: { template: `${root}/list.hbs` } };
        _preparePartContext = async (_, context) => steps.push("part") && context;
        _onFirstRender = () => steps.push("first");
        _onRender = () => steps.push("render");
        _onClose = () => steps.push("close");
      }
      const app = await new Steps().render();
      steps.push(app.rendered);
      Hooks.once("renderSteps", () => steps.push("hook", foundry.applications.instances.has(app.id)));
      await Promise.all([app.render({ force: true }), app.render(), app.close(), app.render()]);
      return [...steps, foundry.applications.instances.has(app.id)];
    },
    expected: [false, "part", "first", "render", "hook", true, "part", "render", "close", false],
  },
  {
    name: "a part must have one root element",
    source: issue(11492),
    run({ root, fails }) {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      class TwoRoots extends HandlebarsApplicationMixin(ApplicationV2) {
        static PARTS = { body: { template: `${root}/two-roots.hbs` } };
      }
      return fails(() => new TwoRoots().render({ force: true }));
    },
    expected: true,
  },
  {
    name: "a re-render keeps listed scrolling and named focus, loses typing, and leaves other parts",
    source: issue(11511),
    async run({ root }) {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      const template = `${root}/list.hbs`;
      class Lists extends HandlebarsApplicationMixin(ApplicationV2) {
        static PARTS = { listed: { template, scrollable: [""] }, unlisted: { template } };
      }
      const app = await new Lists().render({ force: true });
      const part = (id) => app.element.querySelector(`[data-application-part=${id}]`);
      Object.assign(part("listed").querySelector("[name]"), { value: "typed" }).focus();
      part("listed").scrollTop = part("unlisted").scrollTop = 50;
      await app.render();
      const results = [
        part("listed").scrollTop,
        part("unlisted").scrollTop,
        document.activeElement.name,
        document.activeElement.value,
      ];
      const untouched = part("unlisted");
      part("listed").querySelector(".lost").focus();
      await app.render({ parts: ["listed"] });
      results.push(document.activeElement === document.body, part("unlisted") === untouched);
      await app.close();
      return results;
    },
    expected: [50, 0, "kept", "", true, true],
  },
  {
    name: "an action is called on the application with the element that names it",
    source: APPLICATION,
    async run({ root }) {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      const calls = [];
      function count(event, target) {
        calls.push([this.constructor.name, event.type, target.localName]);
      }
      class Counter extends HandlebarsApplicationMixin(ApplicationV2) {
        static DEFAULT_OPTIONS = { actions: { count } };
        static PARTS = { list: { template: `${root}/list.hbs` } };
      }
      const app = await new Counter().render({ force: true });
      await app.render();
      app.element.querySelector("b").click();
      await app.close();
      return calls;
    },
    expected: [["Counter", "click", "button"]],
  },
  {
    name: "a sheet submits typed values, follows its Items and closes with its document",
    source: types("client/applications/api/document-sheet"),
    async run({ hero, type }) {
      const next = (hook) => new Promise((resolve) => Hooks.once(hook, resolve));
      const actor = await hero();
      const sheet = await actor.sheet.render({ force: true });
      sheet.element.querySelector("[type=number]").value = "6";
      sheet.element.querySelector("[type=checkbox]").click();
      await next("renderHeroSheet");
      await Promise.all([
        next("renderHeroSheet"),
        actor.createEmbeddedDocuments("Item", [{ name: "Rope", type: type("tool") }]),
      ]);
      const load = sheet.element.querySelector(".load").textContent;
      await Promise.all([next("closeHeroSheet"), actor.delete()]);
      return [actor.system.luck.value, actor.system.armed, load, sheet.rendered];
    },
    expected: [6, true, "2", false],
  },
  {
    name: "confirm resolves true, false, or null when dismissed",
    source: types("client/applications/api/dialog"),
    async run() {
      const answers = [];
      for (const action of ["yes", "no", "close"]) {
        Hooks.once("renderApplicationV2", (_, element) =>
          element.querySelector(`[data-action=${action}]`).click(),
        );
        answers.push(await foundry.applications.api.DialogV2.confirm({ content: "<p>Sure?</p>" }));
      }
      return answers;
    },
    expected: [true, false, null],
  },
  {
    name: "templates are fetched by path, become partials and have the built-in helpers",
    source: types("client/applications/handlebars"),
    async run({ root }) {
      const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
      await loadTemplates({ greeting: `${root}/partial.hbs` });
      return renderTemplate(`${root}/helpers.hbs`, { name: "<Vito>" });
    },
    expected: "Hello, &lt;Vito&gt; ab",
  },
  {
    name: "a package's layer beats core's styles",
    source: issue(6842),
    run() {
      const probe = document.body.appendChild(
        Object.assign(document.createElement("button"), { className: "fixture-probe" }),
      );
      const height = probe.offsetHeight;
      probe.remove();
      return height;
    },
    expected: 77,
  },
];
