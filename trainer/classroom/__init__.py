"""Classes, assignments and marks. `wiring.install` adds them to the app."""
