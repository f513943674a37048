"""Everything that concerns all the tables at once.

The first table's code is the one that everybody scans. Once the crowd is split, nobody plays at the
first table: it is the *hall*, where newcomers arrive and the big screen shows every other table.
The other tables are kept when they are empty, so that a tablet's key to one of them stays good.
"""
