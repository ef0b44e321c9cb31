"""The entry points: find the command, run it, and turn what goes wrong into one line."""

from __future__ import annotations

import difflib
import glob
import io
import os
import sys
import warnings
from collections.abc import Sequence

import click

from connect6_cli import commands, stdout
from connect6_cli.output import complain
from connect6_core import __version__
from connect6_core.errors import MissingExtraError

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def _open_window(files: Sequence[str], invite: str | None = None, join: str | None = None) -> None:
    from connect6_qt import launch

    raise click.exceptions.Exit(launch.main(list(files), invite=invite, join=join))


def _check_code(ctx: click.Context, param: click.Parameter, typed: str | None) -> str | None:
    if typed is None:
        return None
    from connect6_qt.friend.address import read_code

    if (code := read_code(typed)) is None:
        raise click.BadParameter("a code is a number and two words, such as 3-undaunted-glitter")
    return code


@click.command(hidden=True)
@click.argument("files", nargs=-1, type=click.Path(exists=True))
def _open_files(files: tuple[str, ...]) -> None:
    """Open FILES in the window."""
    _open_window(files)


class _Commands(click.Group):
    """Loads each command when it is needed, and takes any other first word for a file."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return commands.names()

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return commands.load(cmd_name) if cmd_name in commands.names() else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        word = args[0]
        if word in commands.names():
            return super().resolve_command(ctx, args)
        # Unlike Path.exists, this does not raise for a name that is too long.
        if os.path.exists(word):  # noqa: PTH110
            return "", _open_files, ["--", *args]
        if not word.isalpha():
            raise click.ClickException(f"{word}: no such file")
        close = difflib.get_close_matches(word.lower(), commands.names(), n=1)
        advice = f"did you mean '{close[0]}'?" if close else "'connect6 --help' lists the commands"
        raise click.ClickException(f"'{word}' is neither a command nor a file; {advice}")


@click.group(
    "connect6",
    cls=_Commands,
    invoke_without_command=True,
    subcommand_metavar="[FILE... | COMMAND [ARGS]...]",
    context_settings={
        "help_option_names": ["-h", "--help"],
        "max_content_width": 100,
        "show_default": True,
    },
)
@click.version_option(__version__, message="connect6 %(version)s")
@click.option(
    "--invite",
    type=click.Choice(["black", "white", "random"], case_sensitive=False),
    help="Print a code, and play this colour against the friend who joins with it.",
)
@click.option("--join", metavar="CODE", callback=_check_code, help="Play the friend who gave CODE.")
@click.pass_context
def cli(ctx: click.Context, invite: str | None, join: str | None) -> None:
    """Play, analyse and study Connect6.

    With no command, open the window, with the games in any files or folders given.
    """
    if (invite and join) or ((invite or join) and ctx.invoked_subcommand is not None):
        raise click.UsageError("--invite and --join each stand alone, with no file or command")
    if ctx.invoked_subcommand is None:
        _open_window([], invite, join)


def _describe(error: Exception) -> str:
    if isinstance(error, click.MissingParameter) and isinstance(error.param, click.Argument):
        # Click names the wrong one where an earlier argument takes any number of words.
        assert error.ctx is not None
        return f"too few arguments. {error.ctx.get_usage()}"
    if isinstance(error, click.UsageError) and error.ctx is not None:
        return f"{error.format_message()} (see '{error.ctx.command_path.strip()} --help')"
    if isinstance(error, click.ClickException):
        return error.format_message()
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    if isinstance(error, MemoryError):
        return str(error) or "out of memory"
    return str(error)


def _flush() -> None:
    if sys.stdout is None:
        return
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes again as it exits, and would print the same failure as a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _run(args: list[str]) -> int:
    try:
        with warnings.catch_warnings(), cli.make_context("connect6", args) as ctx:
            warnings.showwarning = lambda message, *_, **__: complain(f"warning: {message}")
            cli.invoke(ctx)
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.exceptions.NoArgsIsHelpError as usage:
        usage.show()
        return BAD_INPUT
    finally:
        _flush()
    return 0


def _own_arguments() -> list[str]:
    """The process's arguments. On Windows, the shell leaves `*.sgf` for the program to expand."""
    if os.name != "nt":
        return sys.argv[1:]
    # Brackets are ordinary letters there.
    found = (sorted(glob.glob(word.replace("[", "[[]"))) or [word] for word in sys.argv[1:])  # noqa: PTH207
    return [name for names in found for name in names]


def main(argv: Sequence[str] | None = None) -> int:
    """Run `connect6` with the arguments `argv`, by default the process's, and return its status."""
    stdout.write_whole()
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":
        # A player's name that the console cannot show must not end the command.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return _run(_own_arguments() if argv is None else list(argv))
    except (KeyboardInterrupt, click.Abort):
        return INTERRUPTED
    except BrokenPipeError:
        return PIPE_CLOSED
    except (click.ClickException, ValueError, OSError, MemoryError, MissingExtraError) as error:
        complain(_describe(error))
        return BAD_INPUT


def engine_main() -> int:
    """Run `connect6 engine`, for hosts that start an engine without arguments."""
    return main(["engine", *sys.argv[1:]])
