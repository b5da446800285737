/**
 * Some hosts serve packages from another origin, where a Worker may not start. One that starts from a blob
 * may still import from there.
 */
export function startWorker(url: string): Worker {
  const script = new URL(url, location.href);
  if (script.origin === location.origin) return new Worker(script, { type: "module" });
  const loader = new Blob([`import ${JSON.stringify(script.href)};`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(loader), { type: "module" });
}
