"""Measuring the real product: the benchmark, the fault run and the memory run."""
