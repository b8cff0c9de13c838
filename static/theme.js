// Not a module, so that it runs before the first paint.
{
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: light)");
  const remembered = (value) => {
    try {
      return value ? localStorage.setItem("theme", value) : localStorage.getItem("theme");
    } catch {
      return null; // Storage can be switched off.
    }
  };
  const follow = () => {
    const chosen = remembered();
    root.dataset.theme = ["light", "dark"].includes(chosen) ? chosen : system.matches ? "light" : "dark";
  };
  follow();
  system.addEventListener("change", follow);
  document.addEventListener("click", (event) => {
    if (!event.target.closest("[data-theme-switch]")) return;
    root.dataset.theme = root.dataset.theme === "light" ? "dark" : "light";
    remembered(root.dataset.theme);
  });
}
