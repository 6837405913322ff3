"""The steps of migration 0002. They import nothing else of ours, since that will change."""
