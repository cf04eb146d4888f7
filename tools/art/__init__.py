"""Makes every picture in assets/sprites, from seeds: `python -m tools.art`."""
