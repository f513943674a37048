"""The tables: where matches are played, and what each screen is told."""
