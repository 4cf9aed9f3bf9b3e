// The link that the page was opened with. It is used once, so that a reload shows the work that was done since.

const address = (() => {
  const bare = () => location.href.split("#")[0];
  const savedLink = () => document.getElementById("document").textContent;

  function canStore() {
    try {
      return Boolean(localStorage);
    } catch {
      return false;
    }
  }

  return {
    bare,

    /** The address's fragment, or else the one that the page was saved with. */
    takeLink() {
      const link = location.hash || (history.state?.opened !== savedLink() && savedLink()) || undefined;
      // Where nothing is stored, the link is all that a reload can bring back.
      if (link && canStore()) history.replaceState({ opened: savedLink() }, "", bare());
      return link;
    },
  };
})();
