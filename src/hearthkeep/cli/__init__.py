"""The command line."""

import gc


def main() -> None:
    # What is imported lives as long as the process. Searching it for garbage slows the start, and then every pause.
    gc.disable()
    from hearthkeep.cli.app import create_cli, run

    cli = create_cli()
    gc.freeze()
    gc.enable()
    try:
        run(cli)
    finally:
        # Python would search it all once more on its way out.
        gc.freeze()
