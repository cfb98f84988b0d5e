"""The gw command. This file uses the standard library only, so that `gw doctor` runs when nothing else does."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from gw_sidecar import __version__
from gw_sidecar.starting import importing

from .doctor import diagnose
from .words import chosen_language, say_plainly


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # On Windows a pipe gets the system's code page, which may have no Chinese.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    defaults = argparse.Namespace(data_dir=default_directory(), lang=None, json=False)
    options = _parser().parse_args(arguments, defaults)
    options.data_dir = options.data_dir.expanduser()
    options.lang = chosen_language(options.data_dir, options.lang)
    if options.command == "doctor":
        return diagnose(options.data_dir, options.lang, as_json=options.json)
    try:
        with importing():
            from .commands import run
    except ImportError as error:
        print(say_plainly(options.lang, "cli_broken", cause=error), file=sys.stderr)
        return 1
    return run(options)


def default_directory() -> Path:
    return Path(os.environ.get("DSH_HOME", "").strip() or "~/.dsh", "growth-workbench")


def port(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise ValueError(text)
    return int(text)


def _parser() -> argparse.ArgumentParser:
    # Suppressed defaults let these options stand before the command or after it.
    common = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    common.add_argument("--data-dir", type=Path, metavar="DIR", help="default: $DSH_HOME/growth-workbench")
    common.add_argument("--lang", choices=("zh", "en"), help="default: your setting")
    common.add_argument("--json", action="store_true", help="print the reply as JSON")
    parser = argparse.ArgumentParser("gw", description="Growth Workbench without the page.", parents=[common])
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose, parents=[common])

    command("doctor", "check Python, the dependencies and the data folder")
    command("today", "show today's tasks and readings")

    checkin = command("checkin", "tick a task, with a note if you like")
    checkin.add_argument("task", help="an id such as T7, or a ref such as 2.3")
    checkin.add_argument("-m", "--evidence", metavar="TEXT", help="added to the task's note")
    checkin.add_argument("--tier", help="自述, 过程 or 成果; or self-report, process or result")
    checkin.add_argument("--date", metavar="YYYY-MM-DD", help="an earlier day that it counts for")
    checkin.add_argument("--minutes", type=int, help="the time that it took")
    checkin.add_argument(
        "--minimum", action="store_true", default=None, help="only the minimum version was done"
    )
    tick = checkin.add_mutually_exclusive_group()
    tick.add_argument(
        "--undo", dest="done", action="store_const", const=False, default=True, help="un-tick it"
    )
    tick.add_argument(
        "--no-tick", dest="done", action="store_const", const=None, help="leave the tick as it is"
    )

    backup = command("backup", "write a zip of everything")
    backup.add_argument(
        "file", type=Path, nargs="?", default=Path(), help="a new file, or a folder to put it in"
    )
    backup.add_argument("--list", action="store_true", help="list the automatic backups instead")

    restore = command("restore", "replace the data with a backup's")
    restore.add_argument("source", help="a backup zip, an export's JSON, or the id of an automatic backup")
    restore.add_argument("--preview", action="store_true", help="only report what would change")

    repair = command("repair", "replace a damaged document with its newest sound copy")
    repair.add_argument("document", help="such as progress")
    repair.add_argument("--empty", action="store_true", help="start it empty instead")

    serve = command("serve", "answer the HTTP API on 127.0.0.1, without DSH")
    serve.add_argument("--port", type=port, default=0, help="default: any free one")

    pack = command("pack", "work with role packs").add_subparsers(required=True, metavar="check")
    check = pack.add_parser("check", help="list every fault of role pack files", parents=[common])
    check.add_argument("files", type=Path, nargs="+", metavar="FILE")
    return parser
