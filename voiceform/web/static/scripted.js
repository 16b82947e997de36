// Runs before the body is drawn, so that a field which does not apply never flashes up.
document.documentElement.classList.add("scripted");
