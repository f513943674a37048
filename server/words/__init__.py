"""The host's word lists, and the steps from a file to cards."""
