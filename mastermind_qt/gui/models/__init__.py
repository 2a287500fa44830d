"""The item models, view models and requests that pages share. It imports nothing else of `gui`."""
