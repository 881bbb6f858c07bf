"""Drives real CircuitPython on an emulated RP2040 board, through `rp2040/run.mjs`."""

import argparse
import subprocess
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from birdcage.boards import DEFAULT_BOARD, PROFILES
from birdcage_host.drive.boards import BOARDS
from birdcage_host.sim.extras import files_of_addons

PICO = "raspberry_pi_pico"
BOARD_IDS = {"pico": PICO, "prop-maker": DEFAULT_BOARD}
HERE = Path(__file__).parent
_TURN_MG = ((700, 700), (1000, 0), (700, -700), (0, -1000))  # across the cage, and along it
_TURN_STEP_MS = 100

Files = Mapping[str, bytes]


@dataclass(frozen=True)
class Rig:
    """What is emulated. `images` holds bootrom.ts, and an image named for the board."""

    images: Path
    board: str
    miss_cycles: int
    addons: tuple[str, ...] = ()
    sounds: Path | None = None

    @property
    def board_id(self) -> str:
        return BOARD_IDS[self.board]


class Board:
    """A unit that has just been switched on. Its controls are named as the simulator's are."""

    def __init__(self, rig: Rig, files: Files, nvm: bytes = b"", wav: Path | None = None) -> None:
        self.lines: list[tuple[float, str]] = []
        self.ms = 0.0
        self._board_id = rig.board_id
        self._upright = True
        self._scratch = tempfile.TemporaryDirectory()
        folder = Path(self._scratch.name)
        files = {**files, **files_of_addons(rig.addons)}
        for name, data in {**{f"drive/{n}": d for n, d in files.items()}, "nvm": nvm}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        options = {
            "firmware": rig.images / f"{rig.board}.uf2",
            "bootrom": rig.images / "bootrom.ts",
            "board": rig.board,
            "miss": rig.miss_cycles,
            "drive": folder / "drive",
            "nvm": folder / "nvm",
            "wav": wav,
        }
        words = [f"--{name}={value}" for name, value in options.items() if value is not None]
        self._node = subprocess.Popen(
            ["node", HERE / "rp2040" / "run.mjs", *words],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._node.communicate()
        self._scratch.cleanup()

    def step(self, step: str) -> None:
        assert self._node.stdout
        print(step, file=self._node.stdin, flush=True)
        for output in self._node.stdout:
            ms, _, line = output.strip().partition(" ")
            if line.startswith(">"):
                self.ms = float(ms)
                return
            self.lines.append((float(ms), line))
        raise SystemExit(self._failure("the emulator stopped"))

    def wait(self, ms: float) -> None:
        self.step(f"wait {ms}")

    def wait_quiet(self, quiet_ms: int = 500) -> None:
        self.step(f"quiet {quiet_ms}")

    def wait_ready(self) -> str:
        self.step("until ready:")
        return self.last_line(" ready: ")

    def press(self, button: str, ms: float) -> None:
        self._switch(button, closed=True)
        self.wait(ms)
        self._switch(button, closed=False)

    def touch(self, pad: int, ms: float) -> None:
        self.step(f"touch {1 << pad}")
        self.wait(ms)
        self.step("touch 0")

    def flip(self) -> None:
        for across_mg, along_mg in _TURN_MG:
            self.step(f"accel {across_mg} 0 {along_mg if self._upright else -along_mg}")
            self.wait(_TURN_STEP_MS)
        self._switch("tilt", closed=self._upright)
        self._upright = not self._upright

    @property
    def nvm(self) -> bytes:
        self.step("nvm")
        return bytes.fromhex(self.lines.pop()[1].split()[-1])

    def take_margin_ms(self) -> float:
        """The least audio that the output had in hand since this was last asked."""
        self.step("margin")
        return float(self.lines.pop()[1].split()[-2])

    def times_ms(self, words: str) -> list[float]:
        return [ms for ms, line in self.lines if words in line]

    def last_line(self, words: str) -> str:
        for _, line in reversed(self.lines):
            if words in line:
                return line
        raise SystemExit(self._failure(f"no line has {words!r}"))

    def _switch(self, role: str, *, closed: bool) -> None:
        gpio = BOARDS[self._board_id].pins[PROFILES[self._board_id].pins[role]]
        self.step(f"pin {gpio} {int(not closed)}")

    def _failure(self, cause: str) -> str:
        return "\n".join([*(line for _, line in self.lines if not line.startswith("#")), cause])


def with_settings(files: Files, **settings: str) -> dict[str, bytes]:
    lines = "".join(f'BIRDCAGE_{key} = "{value}"\n' for key, value in settings.items())
    return {**files, "settings.toml": files["settings.toml"] + lines.encode()}


def run_cases(description: str | None, cases: Mapping[str, Callable[[Rig], str]]) -> None:
    """A benchmark's command line."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("images", type=Path, help="a folder with BOARD.uf2 and bootrom.ts")
    parser.add_argument("cases", nargs="*", help=f"any of {', '.join(cases)}")
    parser.add_argument("--board", choices=BOARD_IDS, default="pico")
    parser.add_argument("--miss", type=int, default=112, help="cycles that a cache miss takes")
    parser.add_argument("--addon", action="append", default=[], help="put this on the drive too")
    parser.add_argument("--sounds", type=Path, help="a sound set, which gives the language too")
    args = parser.parse_intermixed_args()
    if unknown := set(args.cases) - set(cases):
        parser.error(f"no such case: {', '.join(sorted(unknown))}")
    for name in (f"{args.board}.uf2", "bootrom.ts"):
        if not (args.images / name).is_file():
            raise SystemExit(
                f"{args.images / name}: no such file; see docs/changing-the-code/performance.md"
            )
    rig = Rig(args.images, args.board, args.miss, tuple(args.addon), args.sounds)
    for name in args.cases or cases:
        print(f"{name:18} {cases[name](rig)}", flush=True)
