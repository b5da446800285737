export const THEMES = ["dark", "light"] as const;
type Theme = (typeof THEMES)[number];

const STORAGE_KEY = "practice.theme";

export function currentTheme(): Theme {
  const chosen = THEMES.find((theme) => theme === localStorage.getItem(STORAGE_KEY));
  return chosen ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
}

export function applyTheme(): void {
  for (const theme of THEMES) document.body.classList.toggle(`theme-${theme}`, theme === currentTheme());
}

export function chooseTheme(theme: Theme): void {
  localStorage.setItem(STORAGE_KEY, theme);
  applyTheme();
}
