"""One module per command. Import heavy libraries inside the command, to keep `--help` quick."""
