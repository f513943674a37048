"""What is the same for every game: who is here, who may do what, the pause and the results."""
