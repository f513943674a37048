"""The computer that Kems runs on: its addresses, its sleep and its helper processes."""
