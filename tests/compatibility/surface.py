"""Lists the public names, as the text files beside this one hold them.

After adding a name, run this file to write the lists again. A line that it removes, or changes
other than by a new optional argument, is a broken promise.
"""

import dataclasses
import enum
import importlib
import inspect
import tomllib
from dataclasses import is_dataclass
from functools import cached_property
from pathlib import Path

import click

from connect6_cli import commands
from connect6_cli.main import cli
from connect6_core.arena.options import EngineOptions, FunctionOptions, ProgramOptions

HERE = Path(__file__).parent
# Users make these. The other classes are only returned, so their constructors may change.
MADE_BY_USERS = {"Engine", "Environment", "Game", "GameTree", "Point", "Record", "Stop"}
OPERATORS = ("__eq__", "__getitem__", "__lt__", "__str__", "_repr_svg_")
# Set on instances, and so not found in the class.
ATTRIBUTES = {
    "RecordError": ("game", "line", "reason"),
    "RecordWarning": ("game", "line", "option", "reason"),
}


def library():
    return module_lines("connect6_core")


def environment():
    return module_lines("connect6_core.env")


def module_lines(name):
    module = importlib.import_module(name)
    lines = []
    for member in sorted(module.__all__):
        value = getattr(module, member)
        lines += class_lines(value) if inspect.isclass(value) else [member + signature(value)]
    return lines


def signature(function):
    """The arguments and their defaults, without types."""
    parameters = inspect.signature(function).parameters.values()
    plain = [p.replace(annotation=p.empty) for p in parameters if p.name != "self"]
    return str(inspect.Signature(plain))


def class_lines(cls):
    name = cls.__name__
    bases = [base.__name__ for base in cls.__bases__ if base is not object]
    lines = [f"class {name}" + (f": {', '.join(bases)}" if bases else "")]
    if name in MADE_BY_USERS:
        lines.append(f"    {name}{signature(cls.__init__ if '__init__' in vars(cls) else cls)}")
    if issubclass(cls, enum.Enum):
        lines += [f"    {name}.{member.name} = {member.value!r}" for member in cls]
    fields = [field.name for field in dataclasses.fields(cls)] if is_dataclass(cls) else []
    members = {*vars(cls), *fields, *ATTRIBUTES.get(name, ())} - {*getattr(cls, "__members__", ())}
    for member in sorted(members):
        value = vars(cls).get(member)
        if member.startswith("_"):
            if member in OPERATORS and value is not None and not is_dataclass(cls):
                lines.append(f"    {name}.{member}")
        elif inspect.isroutine(value) and not is_attribute(value):
            lines.append(f"    {name}.{member}{signature(getattr(cls, member))}")
        else:
            lines.append(f"    {name}.{member}")
    return lines


def is_attribute(value):
    return isinstance(value, cached_property) or inspect.isdatadescriptor(value)


def command_line():
    project = tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text(encoding="utf-8"))
    lines = [f"programs: {' '.join(project['project']['scripts'])}", "connect6", *option_lines(cli)]
    for name in commands.names():
        lines += [f"connect6 {name}", *option_lines(commands.load(name))]
    players = {"our engine": EngineOptions, "an outside program": ProgramOptions}
    for title, options in (*players.items(), ("a function", FunctionOptions)):
        lines.append(f"player: {title}")
        for field in dataclasses.fields(options):
            shown = "" if field.default in (dataclasses.MISSING, None, "", ()) else field.default
            lines.append(f"    {field.name}={shown}")
    return lines


def option_lines(command):
    for parameter in command.params:
        if isinstance(parameter, click.Argument):
            words = [parameter.human_readable_name + "..." * (parameter.nargs < 0)]
        else:
            words = [", ".join(parameter.opts)]
            if isinstance(parameter.type, click.Choice):
                words.append("|".join(parameter.type.choices))
            elif not parameter.is_flag:
                words += ["VALUE"] * parameter.nargs
            if not parameter.is_flag and isinstance(parameter.default, str | int | float):
                words.append(f"(default {parameter.default})")
        yield "    " + " ".join(words + ["(required)"] * parameter.required)


LISTS = {"library.txt": library, "environment.txt": environment, "commands.txt": command_line}

if __name__ == "__main__":
    for file, lines in LISTS.items():
        (HERE / file).write_bytes("".join(f"{line}\n" for line in lines()).encode())
