"""Load tests, benchmarks and evidence of robustness. See `docs/developers/performance.md`."""
