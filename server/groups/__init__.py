"""Groups as they are stored: their people and results, and what can be read from those."""
