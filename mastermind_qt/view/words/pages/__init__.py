"""The words of what is no game screen: history, statistics, days and the command line."""
