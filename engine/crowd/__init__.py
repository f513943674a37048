"""Many tables under one code: how many there are, who sits where, and a tournament."""
