"""Trains the phone recogniser and the scorer on what the Go program `prepare` writes."""
