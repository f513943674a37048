"""Players that the server plays. Each knows only what a phone in its seat would."""
