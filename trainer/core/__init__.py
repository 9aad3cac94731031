"""What every feature stands on: settings, storage, errors, guards and the page frame."""
