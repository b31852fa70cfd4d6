// Keep the player's state for as long as the tab is open, so that a reload loses nothing.

class Memory {
  // Each film has a key of its own, so a page that is exported anew starts afresh.
  constructor(packedFilm) {
    this.key = `a-maze-ing ${location.pathname} ${packedFilm.length} ${packedFilm.slice(-16)}`;
  }

  load() {
    try {
      return JSON.parse(sessionStorage.getItem(this.key));
    } catch {
      return null;  // a sandboxed iframe has no storage
    }
  }

  save(state) {
    try {
      sessionStorage.setItem(this.key, JSON.stringify(state));
    } catch {
      // The page works without it.
    }
  }
}
