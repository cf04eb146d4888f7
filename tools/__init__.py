"""What makes the art, the sounds, the weights and the app, and what starts the game from a checkout."""
