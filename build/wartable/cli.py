"""The `wartable` command."""

import argparse
import importlib
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout

from pygame_core import Refusal
from pygame_core.version import VERSION
from wartable.errors import CommandError, explain_failure
from wartable.terminal import Remarks, Terminal

COMMANDS = ("serve", "build", "replay", "link", "advise", "review", "arena", "puzzles")
REFUSED = 2
INTERRUPTED = 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wartable", description="Play, check and study Age of War and To War!"
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = importlib.import_module(f"wartable.commands.{name}")
        summary = (module.__doc__ or "").partition("\n")[0]
        command = commands.add_parser(name, help=summary, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    output, remarks = Terminal("standard output", sys.stdout), Remarks("standard error", sys.stderr)
    with redirect_stdout(output), redirect_stderr(remarks):
        try:
            args = _parser().parse_args(arguments)
            status: int = args.run(args)
        except (CommandError, Refusal) as error:
            return _refuse(str(error))
        except KeyboardInterrupt:
            return INTERRUPTED
        except BrokenPipeError:
            # The reader, such as `head`, has had enough.
            return 0
        except OSError as error:
            return _refuse(explain_failure(error, error.filename))
    return status


def _refuse(message: str) -> int:
    print(f"wartable: {message}", file=sys.stderr)
    return REFUSED
