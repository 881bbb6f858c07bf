"""How quick the static site is on a slow phone: python benchmarks/site_speed.py [SITE]

Chromium's processor is slowed fourfold. The server does not compress, so a real host sends less.
"""

import functools
import shutil
import statistics
import sys
import tempfile
import threading
from collections.abc import Callable
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import BrowserContext, Page, sync_playwright

from birdcage_host.commands import cli

SLOWDOWN = 4
REMOTE_TARGET_MS, GAME_TARGET_MS, START_TARGET_MS, FIRST_VISIT_TARGET_MB = 10, 15, 800, 1.2
TAPS, STARTS = 40, 7
# Longer than the page ignores a button for, after a change.
BETWEEN_TAPS_MS = 700
MOVES = "#offers [data-offer], #exhibit [data-offer]"

# A tap is timed from the stamp on the event that acts, so its wait in the queue is counted.
WATCH = """
globalThis.delaysMs = [];
globalThis.tappedMs = null;
for (const type of ["pointerdown", "click"]) {
  addEventListener(type, (event) => {
    const acts = type === (event.target.closest("[data-control]") ? "pointerdown" : "click");
    if (acts) tappedMs = event.timeStamp;
  }, true);
}
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function () {
  start.call(this);
  if (tappedMs !== null) delaysMs.push(performance.now() - tappedMs);
  tappedMs = null;
};
globalThis.usable = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!document.body.dataset.moment) return;
    observer.disconnect();
    const entries = ["navigation", "resource"].flatMap((of) => performance.getEntriesByType(of));
    const bytes = entries.reduce((sum, entry) => sum + entry.transferSize, 0);
    requestAnimationFrame(() => setTimeout(() => resolve({ ms: performance.now(), bytes })));
  });
  observer.observe(document, { subtree: true, attributeFilter: ["data-moment"] });
});
"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def open_page(context: BrowserContext, url: str) -> tuple[Page, dict[str, float]]:
    """A new tab, and when it became usable and how many bytes had been fetched by then."""
    page = context.new_page()
    page.add_init_script(WATCH)
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.goto(url, wait_until="commit")
    return page, page.evaluate("usable")


def tap_delays_ms(page: Page, selectors: list[str]) -> list[float]:
    """A tap that says nothing, as when it shows an answer, is not counted."""
    delays_ms: list[float] = []
    for selector in selectors:
        page.wait_for_timeout(BETWEEN_TAPS_MS)
        page.locator(selector).filter(visible=True).first.tap()
        page.wait_for_timeout(100)
        delays_ms += page.evaluate("(tappedMs = null, delaysMs.splice(0))")
    return delays_ms


def report(what: str, values: list[float], target: float, unit: str) -> bool:
    median, most = statistics.median(values), max(values)
    print(f"{what:32}median {median:.2f}, most {most:.2f} of {len(values)}; target {target} {unit}")
    return median <= target


def measure(folder: Path) -> bool:
    server = ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(QuietHandler, directory=str(folder))
    )
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}/"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        print(f"Chromium {browser.version}, slowed {SLOWDOWN} times")
        context = browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True)
        page, first = open_page(context, url)
        while not page.evaluate("caches.match('languages/en/contents.json').then(Boolean)"):
            page.wait_for_timeout(100)
        server.shutdown()
        server.server_close()
        starts_ms = []
        for _ in range(STARTS):
            page.close()
            page, start = open_page(context, url)
            starts_ms.append(start["ms"])
        buttons = [f"[data-control={name}]" for name in ("selector", "cheers", "selector", "jeers")]
        remote_ms = tap_delays_ms(page, buttons * (TAPS // len(buttons)))
        tap_delays_ms(page, ["#show-games", '[data-offer="play all-or-nothing"]'])
        game_ms = tap_delays_ms(page, [MOVES] * TAPS)
    met = [
        report(
            "fetched before the first draw", [first["bytes"] / 1e6], FIRST_VISIT_TARGET_MB, "MB"
        ),
        report("usable from the cache", starts_ms, START_TARGET_MS, "ms"),
        report("tap to sound, as the remote", remote_ms, REMOTE_TARGET_MS, "ms"),
        report("tap to sound, in a hosted game", game_ms, GAME_TARGET_MS, "ms"),
    ]
    return all(met)


def main(measure: Callable[[Path], bool]) -> int:
    if sys.argv[1:]:
        return 0 if measure(Path(sys.argv[1])) else 1
    with tempfile.TemporaryDirectory() as folder:
        status = cli.main(["site", "-o", folder, "--no-downloads"])
        return status or (0 if measure(Path(folder)) else 1)


if __name__ == "__main__":
    raise SystemExit(main(measure))
