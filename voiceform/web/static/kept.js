// What a tab keeps in case it is reloaded. Nothing sensitive is put here. A browser may refuse storage.
export function kept(name) {
  return {
    get() {
      try {
        return JSON.parse(sessionStorage.getItem(name));
      } catch {
        return null;
      }
    },
    set(value) {
      try {
        if (value) sessionStorage.setItem(name, JSON.stringify(value));
        else sessionStorage.removeItem(name);
      } catch {
        // The page works without it.
      }
    },
  };
}

export const draftOf = (form) => kept(`draft ${form}`);
