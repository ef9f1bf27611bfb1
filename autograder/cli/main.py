"""The `treegrade` command. Each module in `commands/` adds its `command`."""

import atexit
import gc
import importlib
import pkgutil
from typing import Any

import click

from autograder.cli import commands
from autograder.errors import UserError


class Treegrade(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        return importlib.import_module(f"{commands.__name__}.{cmd_name}").command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UserError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=Treegrade)
@click.version_option(package_name="treegrade")
def main() -> None:
    """An autograded course on tree-based models."""
    atexit.register(gc.freeze)  # or Python collects the libraries' objects for half a second
