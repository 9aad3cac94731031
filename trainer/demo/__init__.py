"""Simulated learners, for the demo and the benchmark. They prove nothing about real ones."""
