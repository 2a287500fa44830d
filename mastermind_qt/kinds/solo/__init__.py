"""The ways of playing one board alone."""
