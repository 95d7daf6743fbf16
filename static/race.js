// @ts-check
// Brings a race's open page back as soon as its server is, however long that takes.

/** The stylesheet shows the latest cover once the server's beats have stopped. */
function isCutOff() {
  const cover = [...document.querySelectorAll(".cover")].pop();
  return cover instanceof HTMLElement && cover.offsetWidth > 0 && getComputedStyle(cover).visibility === "visible";
}

async function watchConnection() {
  if (!document.hidden && isCutOff()) {
    // This cancels the page's own retry, which would end on the browser's error page if it came too soon.
    window.stop();
    const answer = await fetch(`${location.pathname}.json`).catch(() => undefined);
    if (answer && answer.status < 500) location.reload();
  }
  setTimeout(watchConnection, 2000);
}

watchConnection();
