from pathlib import Path

import click

from autograder.cli.options import EXISTING_FILE, course_option
from autograder.course.catalogue import Course

ROWS, FEWEST_ROWS, MOST_ROWS = 12_500, 1_000, 50_000


@click.command("data")
@click.argument("download", metavar="[LISTINGS]", type=EXISTING_FILE, required=False)
@click.option(
    "--seed",
    type=click.IntRange(0, 2**32 - 1),
    help="Draw new incidents and listings. Keep it from students; 42 gives the shipped tables.",
)
@click.option(
    "--rows",
    type=click.IntRange(FEWEST_ROWS, MOST_ROWS),
    default=ROWS,
    show_default=True,
    help="The most listings to keep. A fifth are withheld from the handout.",
)
@course_option
def command(download: Path | None, seed: int | None, rows: int, course: Course) -> None:
    """Draw a new term's data, or import real listings.

    LISTINGS is Inside Airbnb's listings.csv or listings.csv.gz for New York City, as downloaded.
    Given both, the listings are imported and the incidents drawn. Old tables are kept in
    source_data/replaced/.
    """
    from autograder.datasets.inside_airbnb import import_listings
    from autograder.datasets.simulated import draw_incidents, draw_listings
    from autograder.datasets.store import changed_files, replace_files

    if download is None and seed is None:
        raise click.UsageError("Give a listings.csv(.gz) to import, or --seed to draw new data.")
    folder, shipped = course.root / "source_data", Course.open()
    generators = [folder, shipped.root / "source_data"]
    files = {} if seed is None else draw_incidents(generators, seed)
    if download:
        imported = import_listings(download, seed or 0, rows, FEWEST_ROWS)
        files |= imported.files
        click.echo("\n".join(imported.report))
    elif seed is not None:
        files |= draw_listings(generators, seed, rows)
    if not changed_files(folder, files):
        click.echo(f"{folder} already holds these tables.")
        return
    backup = replace_files(folder, files)
    click.echo(f"Wrote {', '.join(files)} in {folder}.")
    if backup:
        click.echo(f"The old tables, which earlier handouts are graded against, are in {backup}.")
    if download:
        click.echo("Inside Airbnb asks that its data not be republished: keep this course private.")
    option = "" if course == shipped else f' --course "{course.root}"'
    click.echo(f"Next, run `treegrade build{option}` and `treegrade verify{option}`.")
