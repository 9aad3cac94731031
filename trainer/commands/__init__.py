"""The subcommands of `hexspoke`."""
