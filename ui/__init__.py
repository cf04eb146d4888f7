"""The command line and the window. Importing this package does not import pygame."""
