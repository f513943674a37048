"""The rules: standard library only, with no I/O, no clock and no unseeded randomness."""
