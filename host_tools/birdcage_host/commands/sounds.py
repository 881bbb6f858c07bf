"""`birdcage sounds`: build a sound set, check one, or get the script to translate or read."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from birdcage_host.commands.errors import UsageError
from birdcage_host.commands.options import VOICE_HELP, Add, add_language_option
from birdcage_host.commands.saving import save
from birdcage_host.commands.wording import lines, word
from birdcage_host.content.files import Folder
from birdcage_host.content.findings import Fault, Refusal
from birdcage_host.content.sounds.manifest import MANIFEST
from birdcage_host.disk.files import read_folder

if TYPE_CHECKING:
    from birdcage_host.content.languages.language import Language

_PAUSE_RANGE_MS = range(200, 5001)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")

    def action(name: str, summary: str) -> Add:
        return actions.add_parser(name, help=summary, description=summary).add_argument

    add = action("build", "compile a script into a set; the stock set fills the gaps")
    add(
        "script",
        nargs="?",
        type=Path,
        help="a table of clip and text, or a folder of tables (default: the language's own)",
    )
    add("-o", "--output", type=Path, required=True, metavar="FOLDER", help="where the set goes")
    add_language_option(add)
    add("--voice", default="", help=VOICE_HELP)
    add("--recordings", type=Path, metavar="FOLDER", help="files named after clips, as seven.flac")
    add("--reading", type=Path, metavar="FILE", help="the script read aloud, with pauses")
    add(
        "--pause",
        type=int,
        default=600,
        metavar="MS",
        help="the shortest pause between the reading's lines (default: %(default)s)",
    )
    add("--wav", action="store_true", help="use no MP3, for a board with room")

    add = action("check", "name each missing, silent, clipped, overlong or unplayable clip")
    add(
        "folder",
        nargs="?",
        type=Path,
        help="a set or a drive (default: the language's stock set)",
    )
    add_language_option(add, default=None)
    add("--listen", action="store_true", help="also play English clips to a speech recogniser")

    add = action("script", "save a language's script, to change or read aloud")
    add("-o", "--output", type=Path, required=True, metavar="FILE.csv")
    add_language_option(add)
    add("--classic", action="store_true", help="leave out the host's lines")
    add("--show", action="store_true", help="add the show's lines, which a host can do without")

    add = action("cards", "record the shipped cards that have changed, in Birdcage's sounds/cards")
    add_language_option(add)
    add("--voice", default="", help=VOICE_HELP)


def run(args: argparse.Namespace) -> int:
    return {"build": _build, "check": _check, "script": _script, "cards": _cards}[args.action](args)


def _build(args: argparse.Namespace) -> int:
    from birdcage_host.audio.build import build_set
    from birdcage_host.audio.check import check_set
    from birdcage_host.audio.sources import Options
    from birdcage_host.commands.progress import progress
    from birdcage_host.disk.release import load_language

    if args.pause not in _PAUSE_RANGE_MS:
        raise UsageError(f"--pause is from {_PAUSE_RANGE_MS[0]} to {_PAUSE_RANGE_MS[-1]} ms")
    language = load_language(args.language)
    options = Options(
        args.script, args.voice, args.recordings, args.reading, args.pause, args.wav, language
    )
    with progress("Making") as show:
        outcome = build_set(args.output, options, show)
    for line in lines((*outcome.findings, *check_set(read_folder(args.output), language=language))):
        print(f"note: {line}", file=sys.stderr)
    print(
        f"{args.output}: {len(outcome.made)} made, {len(outcome.unchanged)} unchanged, "
        f"{len(outcome.from_default)} from the default set"
    )
    _show_room(args.output, language)
    return 0


def _show_room(folder: Path, language: "Language") -> None:
    """How much of each board's drive the whole product takes with this set's plain speech."""
    from birdcage_host.disk.release import load_set, shipped
    from birdcage_host.drive.boards import BOARDS
    from birdcage_host.drive.budget import SPARE_SHARE, kib, volume_of
    from birdcage_host.drive.contents import drive_files, manifest_of, sound_files
    from birdcage_host.drive.manifest import MANIFEST as DRIVE_MANIFEST
    from birdcage_host.drive.recordings import Shelf

    voicing, code = shipped().voicing(language, load_set(folder)), drive_files(shipped())
    width = max(len(board.name) for board in BOARDS.values())
    print(f"{'KiB':{width}}  sounds  in all   drive")
    for board in BOARDS.values():
        sounds = sound_files(Shelf(shipped(), language, voicing, code, volume_of(board.id)).voicing)
        files = code | sounds | {DRIVE_MANIFEST: manifest_of(code | sounds, shipped(), board.id)}
        sizes = (board.space_on_drive(sounds), board.space_on_drive(files), board.drive_bytes)
        free = 1 - sizes[1] / board.drive_bytes
        verdict = f"{int(100 * free)}% free{'' if free >= SPARE_SHARE else ', which is tight'}"
        columns = "".join(f"{kib(size):8}" for size in sizes)
        print(f"{board.name:{width}}{columns}  {verdict if free >= 0 else 'does not fit'}")


def _check(args: argparse.Namespace) -> int:
    from birdcage_host.audio.check import check_set
    from birdcage_host.content.sounds.soundset import read_set
    from birdcage_host.disk.release import load_language, shipped

    language = load_language(args.language) if args.language else None
    args.folder = args.folder or _stock_folder("sounds", args.language or "en")
    sounds = read_set(_clips_in(args.folder))
    if not sounds.texts:
        raise Refusal(Fault("sounds.no-clips", sounds.folder.place))
    language = language or shipped().languages.get(sounds.language or "en")
    findings = check_set(sounds.folder, listen=args.listen, language=language)
    faults = sum(isinstance(finding, Fault) for finding in findings)
    if language and not faults:
        findings += shipped().voicing(language, sounds).findings
    for finding in findings:
        print(f"{'' if isinstance(finding, Fault) else 'note: '}{word(finding)}")
    print(f"{args.folder}: {_counted(len(sounds.texts), 'clip')}, {_counted(faults, 'fault')}")
    return 1 if faults else 0


def _stock_folder(part: str, tag: str) -> Path:
    from birdcage_host.disk.release import local_folder, shipped

    if not (language := shipped().language(tag)).about.sounds:
        raise Refusal(Fault("sounds.none-ships", tag=tag))
    return local_folder(part, language)


def _counted(count: int, thing: str) -> str:
    return f"{count or 'no'} {thing}{'' if count == 1 else 's'}"


def _clips_in(path: Path) -> Folder:
    """A set, or the sounds of a drive, wherever a zip may have put them."""
    from birdcage_host.disk.mounted import MountedDrive
    from birdcage_host.drive.unzipped import settle

    folder = read_folder(path)
    if "code.py" in folder.files:
        found = MountedDrive(path).snapshot
        if (settled := settle(found)[1]) is not found:
            return settled.folder("sounds")
    is_drive = "sounds" in folder.folders and MANIFEST not in folder.files
    return read_folder(path / "sounds") if is_drive else folder


def _script(args: argparse.Namespace) -> int:
    from birdcage_host.content.sounds.script import script_bytes
    from birdcage_host.content.sounds.speech import speech_of
    from birdcage_host.disk.release import load_language, shipped

    if args.classic and args.show:
        raise UsageError("--classic leaves out the host, so it has no --show")
    language = load_language(args.language)
    speech, script = speech_of(language), shipped().script_of(language)
    wanted = speech.classic if args.classic else script if args.show else speech.plain
    rows = [row for row in script.values() if row.clip in wanted or row.is_sound]
    save(args.output, script_bytes(str(args.output), rows))
    spoken = sum(not row.is_sound for row in rows)
    print(f"{args.output}: {_counted(len(rows), 'clip')}, {spoken} of them spoken")
    return 0


def _cards(args: argparse.Namespace) -> int:
    from birdcage_host.commands.recording import recorder
    from birdcage_host.content.sounds.lines import card_lines
    from birdcage_host.content.sounds.recordings import card_file
    from birdcage_host.disk.release import shipped

    folder, language = _stock_folder("cards", args.language), shipped().language(args.language)
    wanted = {
        folder / card_file(line.text): line
        for deck, cards in shipped().games_in(language).decks.items()
        for card in cards
        for line in card_lines(deck, card)
    }
    lacking = [[line] for file, line in wanted.items() if not file.exists()]
    for clips in recorder(args.voice, language)(lacking, sys.maxsize):
        for line, data in clips.items():
            save(folder / card_file(line.text), data)
    for file in set(folder.glob(f"{'[0-9a-f]' * 16}.mp3")) - wanted.keys():
        file.unlink()
    print(f"{folder}: {len(lacking)} of {len(wanted)} recorded")
    return 0
