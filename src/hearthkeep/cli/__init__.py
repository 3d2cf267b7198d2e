"""The command line."""

import gc

# Python's own 700 has it search again and again while a list of words or a file is read.
_OBJECTS_BETWEEN_SEARCHES = 10_000


def main() -> None:
    # What is imported lives as long as the process. Searching it for garbage slows the start, and then every pause.
    gc.disable()
    from hearthkeep.cli.app import create_cli, run

    cli = create_cli()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_SEARCHES)
    gc.enable()
    try:
        run(cli)
    finally:
        # Python would search it all once more on its way out.
        gc.freeze()
