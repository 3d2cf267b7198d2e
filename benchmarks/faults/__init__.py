"""Faults, each a seeded run against real processes. They share one workload and one checker."""
