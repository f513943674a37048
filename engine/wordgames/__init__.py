"""What Codenames and Duet share: the deck, the host's own words, clues, and pointing at cards."""
