"""How quick the workshop is: python benchmarks/workshop_speed.py [SITE]

Chromium's own throttle spares workers, and so would spare Python. Here the whole browser is stopped
for three quarters of the time instead, which needs Linux or macOS.
"""

import contextlib
import functools
import shutil
import threading
import time
from collections.abc import Iterator
from http.server import ThreadingHTTPServer
from pathlib import Path

import psutil
from playwright.sync_api import BrowserContext, Page, sync_playwright
from site_speed import SLOWDOWN, QuietHandler, main, report

from birdcage_host.content.tables.writing import table_bytes
from birdcage_host.disk.release import shipped

FIRST_SCREEN_TARGET_MS, READY_TARGET_MS = 1500, 10_000
IMPORT_TARGET_MS, FREEZE_TARGET_MS = 5000, 200
STARTS, IMPORTS = 5, 3
SLICE_S, SETTLE_MS = 0.004, 2000

WATCH = """
globalThis.longestTaskMs = 0;
new PerformanceObserver((tasks) => {
  longestTaskMs = Math.max(longestTaskMs, ...tasks.getEntries().map((task) => task.duration));
}).observe({ type: "longtask" });
globalThis.when = (selector) => new Promise((resolve) => {
  const look = () => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    resolve(performance.now());
  };
  const observer = new MutationObserver(look);
  observer.observe(document, { subtree: true, childList: true, attributes: true });
  look();
});
globalThis.startMs = Promise.all([when(".rooms"), when("[data-engine=ready]")]);
"""


def browser_processes() -> list[psutil.Process]:
    return [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]


def browser_cpu_ms() -> float:
    return 1000 * sum(sum(each.cpu_times()[:2]) for each in browser_processes())


@contextlib.contextmanager
def slowed() -> Iterator[None]:
    browser = browser_processes()
    done = threading.Event()

    def stutter() -> None:
        while not done.is_set():
            for act, slices in ((psutil.Process.suspend, SLOWDOWN - 1), (psutil.Process.resume, 1)):
                for process in browser:
                    with contextlib.suppress(psutil.NoSuchProcess):
                        act(process)
                time.sleep(slices * SLICE_S)

    thread = threading.Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def spreadsheet() -> bytes:
    """The shipped questions, as someone else's quiz: no numbers, and none of a pack's headings."""
    rows = [["Round", "Question", "Correct answer", "Wrong 1", "Wrong 2", "Wrong 3"]]
    for category in shipped().pack.categories:
        rows += [[category.title, q.text, q.answer, *q.wrong[:3]] for q in category.questions]
    return table_bytes("quiz.xlsx", rows, {})


def import_ms(page: Page, data: bytes) -> list[float]:
    """From choosing the file to its preview, and from accepting that to every row checked."""
    page.evaluate("location.hash = 'questions'")
    with page.expect_file_chooser() as chooser:
        page.click("#open")
    began_ms = page.evaluate("performance.now()")
    chooser.value.set_files({"name": "quiz.xlsx", "mimeType": "text/plain", "buffer": data})
    shown_ms = page.evaluate("when('#accept:enabled')")
    page.click("#accept")
    checked_ms = page.evaluate("when('#in-play[aria-busy=false]')")
    return [shown_ms - began_ms, checked_ms - began_ms]


def new_page(context: BrowserContext, url: str) -> Page:
    page = context.new_page()
    page.add_init_script(WATCH)
    page.goto(url)
    page.evaluate("startMs")
    return page


def measure(folder: Path) -> bool:
    handler = functools.partial(QuietHandler, directory=str(folder))
    server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url, data = f"http://127.0.0.1:{server.server_port}/workshop/", spreadsheet()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        print(f"Chromium {browser.version}; load {psutil.getloadavg()[0]:.1f}")
        context = browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True)
        page = new_page(context, url)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        server.shutdown()
        server.server_close()
        starts, imports, freezes = [], [], []
        for _ in range(STARTS):
            page.wait_for_timeout(SETTLE_MS)
            before_ms = browser_cpu_ms()
            with slowed():
                page.reload(wait_until="commit")
                starts.append([*page.evaluate("startMs"), browser_cpu_ms() - before_ms])
        for _ in range(IMPORTS):
            page.close()
            page = new_page(context, url)
            imports.append(import_ms(page, data))
            page.click(".entries a")
            page.click(".entries a")
            page.locator("#question").press_sequentially(" And some more words?", delay=100)
            freezes.append(page.evaluate("longestTaskMs"))
            page.evaluate("location.hash = 'questions'")
            page.click("#delete-all")
    print(f"The quickest start took {min(s[2] for s in starts):.0f} ms of CPU, in all threads.")
    met = [
        report("first screen, slowed", [s[0] for s in starts], FIRST_SCREEN_TARGET_MS, "ms"),
        report("ready from the cache, slowed", [s[1] for s in starts], READY_TARGET_MS, "ms"),
        report("2,700 rows of xlsx previewed", [i[0] for i in imports], IMPORT_TARGET_MS, "ms"),
        report("and added and checked", [i[1] for i in imports], IMPORT_TARGET_MS, "ms"),
        report("longest task, 0 if under 50", freezes, FREEZE_TARGET_MS, "ms"),
    ]
    return all(met)


if __name__ == "__main__":
    raise SystemExit(main(measure))
