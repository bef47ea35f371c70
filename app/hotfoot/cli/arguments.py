"""The program's calls and their options."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from pathlib import Path

from hotfoot import __version__
from hotfoot.odds import PLANS
from hotfoot.text.lookup import did_you_mean
from hotfoot.text.wording import quoted
from hotfoot.web import DEFAULT_PORT

MOST_RUNS = 10_000_000
_LAST_PORT = 65535
_CHASE = "a save file, or a saved chase's title or a unique part of it"


def read_arguments(words: Sequence[str]) -> Namespace:
    parser, subcommands = _parser()
    if not words or words[0] in subcommands or words[0].startswith("-"):
        return parser.parse_args(words)
    if words[1:]:
        hint = did_you_mean(words[0], subcommands)
        parser.error(f"there is no command {quoted(words[0])}.{hint} A title goes in quotes.")
    return Namespace(module="full_screen", file=words[0], for_players=False)


def _parser() -> tuple[ArgumentParser, list[str]]:
    parser = ArgumentParser(
        prog="hotfoot",
        usage="hotfoot [FILE]\n       hotfoot COMMAND ...",
        description="Track a fifth-edition chase. With no FILE, opens the home screen.\n"
        f"FILE is a chase file, {_CHASE}.",
        epilog="Everything is kept in your user folder, or under HOTFOOT_HOME if that is set.",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"hotfoot {__version__}")
    parser.set_defaults(module="full_screen", file=None, for_players=False)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="hotfoot")

    def command(name: str, module: str, summary: str, json: bool = True) -> ArgumentParser:
        each = commands.add_parser(name, help=summary, description=summary)
        each.set_defaults(module=module)
        if json:
            each.add_argument("--json", action="store_true", help="print JSON and nothing else")
        return each

    run = command("run", "run", "play a file of commands and print the log")
    run.add_argument("script", metavar="SCRIPT", help="a file of commands, or - for standard input")
    run.add_argument("--save", metavar="FILE", type=Path, help="continue or create this save")
    run.add_argument("--trace", action="store_true", help="print a JSON line for each command")
    run.add_argument("--keep-going", action="store_true", help="carry on after a refused command")

    show = command("show", "show", "print where a chase stands")
    show.add_argument("file", metavar="FILE", help=_CHASE)

    command("list", "listing", "list saved chases")

    odds = command("odds", "odds", "forecast how a chase will end")
    odds.add_argument("file", metavar="FILE", help=_CHASE)
    odds.add_argument("--plan", choices=PLANS, default="best", help="how all play")
    odds.add_argument("--runs", type=_runs, default=2000, metavar="N", help="default 2000")

    adding = command(
        "import", "importing", "add creatures, a roll table or a chase file to the library"
    )
    adding.add_argument("files", metavar="FILE", nargs="+", help="a file, or a pattern like *.json")
    adding.add_argument("--dry-run", action="store_true", help="only show what is in the files")
    adding.add_argument("--party", metavar="NAME", help="put the creatures in this party")

    recap = command("recap", "recap", "print the chase as a Markdown story", json=False)
    recap.add_argument("file", metavar="FILE", help=_CHASE)
    length = recap.add_mutually_exclusive_group()
    length.add_argument("--gm", action="store_true", help="every line, with secrets and arithmetic")
    length.add_argument("--short", action="store_true", help="fit a 2,000-character chat message")
    recap.add_argument("--output", metavar="FILE", type=Path, help="write it here, in UTF-8")

    export = command("export", "export", "print a saved chase as a chase file", json=False)
    export.add_argument("file", metavar="SAVE", help=_CHASE)
    sheet = command("sheet", "sheet", "print a chase file as a page to run it from", json=False)
    sheet.add_argument("file", metavar="FILE", help=f"a chase file, or else {_CHASE}")
    for each in (export, sheet):
        each.add_argument("--output", metavar="FILE", type=Path, help="write it here, in UTF-8")

    watch = command("watch", "full_screen", "the players' view, for a second window", json=False)
    watch.set_defaults(for_players=True)
    watch.add_argument("file", metavar="FILE", nargs="?", help="by default, the GM's current chase")

    serve = command("serve", "serve", "the players' view, for a browser", json=False)
    serve.add_argument("file", metavar="FILE", nargs="?", help="by default, the GM's current chase")
    about_port = f"default {DEFAULT_PORT}; 0 picks a free one"
    serve.add_argument("--port", type=_port, default=DEFAULT_PORT, metavar="N", help=about_port)
    serve.add_argument("--lan", action="store_true", help="open it to the local network")
    serve.add_argument("--new-address", action="store_true", help="shut out those with the old one")
    return parser, list(commands.choices)


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text) <= _LAST_PORT):
        raise ArgumentTypeError(f"takes a whole number from 0 to {_LAST_PORT}")
    return int(text)


def _runs(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= MOST_RUNS):
        raise ArgumentTypeError(f"takes a whole number from 1 to {MOST_RUNS:,}")
    return int(text)
