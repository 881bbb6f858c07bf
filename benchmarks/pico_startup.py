"""Time to ready on an emulated board, and the heap that is then free.

Time runs from the end of writing boot_out.txt, which code.py follows, to the "ready" line.
"""

from functools import partial

from emulator import Board, Rig, run_cases, with_settings

from birdcage_host.disk.release import drive_files
from birdcage_host.sim import Simulator

# Late in a series, with nearly the most moves that are ever replayed.
LONG_LOG_BYTES, LONG_GAME_BYTES = 1500, 385
SECTOR_WRITE_MS = 45 + 16 * 0.4


def start(rig: Rig, nvm: bytes = b"", source: bool = False, **settings: str) -> str:
    files = with_settings(drive_files(rig.board_id, rig.sounds, source=source), **settings)
    with Board(rig, files, nvm) as board:
        ready = board.wait_ready()
    elapsed_ms = board.times_ms(ready)[0] - board.times_ms("# flash erase")[-1] - SECTOR_WRITE_MS
    return f"{elapsed_ms:.0f} ms; {ready.partition(': ')[2]}"


def village(rig: Rig, is_long: bool = False, **settings: str) -> str:
    """A series for eight with races, at its first roll or else far on."""
    with Simulator(rig.board_id, seed=1, settings={"BIRDCAGE_MODE": "village"}) as remote:
        for button in ("jeers", "jeers", "cheers", "jeers", "cheers", "jeers"):
            remote.wait_quiet()
            remote.press(button)
        remote.wait_quiet()
        unit = remote.modules["birdcage.hardware.main"].running.unit
        saved = unit.saved
        if not (saved.in_play and unit.mode.game.players == 8):
            raise SystemExit("these presses no longer set up a series for eight")
        while is_long and (
            len(remote.nvm.rstrip(b"\xff")) < LONG_LOG_BYTES or len(saved.game) < LONG_GAME_BYTES
        ):
            if saved.game_over:
                raise SystemExit("the series ended too soon")
            for button in ("selector", "selector", "cheers", "cheers"):
                remote.wait(150)
                remote.press(button)
            remote.wait(1200)  # a race is followed by a second of quiet
        return start(rig, remote.nvm, False, MODE="village", **settings)


if __name__ == "__main__":
    run_cases(
        __doc__,
        {
            "classic": start,
            "no-pads": partial(start, PADS="off"),
            "tv": partial(start, MODE="tv"),
            "village": village,
            "village-lis3dh": partial(village, CAGE="lis3dh"),
            "resume": partial(village, is_long=True, CAGE="lis3dh"),
            "source": partial(start, source=True),
        },
    )
