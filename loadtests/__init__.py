"""Load tests, benchmarks and evidence of robustness. `docs/performance.md` lists the commands."""
