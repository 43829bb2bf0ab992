"""Runs learners' files and carries their calls to the engine. It decides nothing about a score."""
