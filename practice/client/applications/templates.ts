import Handlebars from "handlebars";
import type { Data } from "../../common/objects.ts";
import { registerHelpers } from "./helpers.ts";

type Template = Handlebars.TemplateDelegate;

const templates = new Map<string, Promise<Template>>();

registerHelpers();

async function fetchTemplate(path: string): Promise<Template> {
  if (!/^(modules|systems)\/.+\.(hbs|html|handlebars)$/.test(path)) {
    throw new Error(`The template path "${path}" must start with modules/ or systems/ and name a template.`);
  }
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text());
}

/** Every template that has been fetched is also a partial. */
async function getTemplate(path: string, id = path): Promise<Template> {
  const loading = templates.get(path) ?? fetchTemplate(path);
  templates.set(path, loading);
  try {
    const template = await loading;
    Handlebars.registerPartial(id, template);
    return template;
  } catch (error) {
    templates.delete(path);
    throw error;
  }
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: Data = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
